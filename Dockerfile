FROM python:3.13-slim AS build
LABEL org.opencontainers.image.title="Game Night"
WORKDIR /source
COPY . .
RUN python -m venv --without-pip /app \
    && pip --python /app/bin/python install --no-cache-dir --constraint constraints.txt .
# Neither is read by a running site.
RUN find /app -name '*.po' -delete \
    && find /app/lib/*/site-packages/twisted -type d -name test -prune -exec rm -r {} +

FROM python:3.13-slim
LABEL org.opencontainers.image.title="Game Night"
COPY --from=build /app /app
ENV PATH=/app/bin:$PATH DATA_DIR=/data CACHE_DIR=/cache PORT=8000 PYTHONUNBUFFERED=1
RUN useradd --uid 1000 --create-home gamenight \
    && install -d -o gamenight -m 700 /data \
    && install -d -o gamenight -m 1777 /cache
USER 1000
# Static files are collected now, outside the volume that two releases share during an upgrade.
# The key that this step makes goes with its scratch folder.
RUN DATA_DIR=/tmp/scratch python -c "import unoproject.asgi" && rm -rf /tmp/scratch /cache/*.lock
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=10s --timeout=10s --start-period=120s \
    CMD ["python", "-c", "import http.client, os; site = http.client.HTTPConnection('127.0.0.1', int(os.environ['PORT'] or 8000)); site.request('GET', '/healthz'); raise SystemExit(site.getresponse().status != 200)"]
# No shell, so that SIGTERM reaches the server.
CMD ["unoproject", "serve"]
