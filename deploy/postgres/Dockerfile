# Postgres that makes its own password.
FROM postgres:17-alpine
COPY start.sh /usr/local/bin/start.sh
ENV POSTGRES_USER=gamenight POSTGRES_PASSWORD_FILE=/secrets/password
# Over TCP, because the first run's setup answers on the Unix socket alone.
HEALTHCHECK --interval=3s --start-period=120s \
    CMD ["pg_isready", "--host", "127.0.0.1", "--username", "gamenight"]
ENTRYPOINT ["sh", "/usr/local/bin/start.sh"]
# Each process of the site may take 16, and two releases overlap during a deploy.
CMD ["postgres", "-c", "max_connections=300"]
