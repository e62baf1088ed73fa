# The proxy of docker-compose.yml.
FROM nginx:stable-alpine
COPY common.conf compose.conf proxy.inc start.sh /etc/game-night/
RUN chmod -R a+rX /etc/game-night
USER nginx
EXPOSE 8080
# The image's SIGQUIT would wait for every socket to close.
STOPSIGNAL SIGTERM
ENTRYPOINT ["sh", "/etc/game-night/start.sh"]
