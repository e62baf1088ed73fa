FROM python:3.13-slim AS build
WORKDIR /source
COPY . .
RUN python -m venv /app && /app/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.13-slim
RUN useradd --uid 1000 --create-home gamenight && install -d -o gamenight -m 700 /data
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATA_DIR=/data PORT=8000 PYTHONUNBUFFERED=1
USER gamenight
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=30s \
    CMD ["python", "-c", "import os, urllib.request as web; web.urlopen(f'http://127.0.0.1:{os.environ[\"PORT\"]}/healthz')"]
CMD ["unoproject", "serve"]
