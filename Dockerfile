#   docker build -t holecard .
# Discord:
#   docker run -d --restart on-failure:5 -v holecard:/data -e DISCORD_TOKEN holecard
# IRC:
#   docker run -d --restart on-failure:5 -v holecard:/data -e HOLECARD_IRC_PASSWORD holecard \
#       --irc 'ircs://dealer@irc.example.org/#blackjack' --admin YOUR_ACCOUNT
# For a config file, add: -v "$PWD/config.toml:/data/config.toml:ro"
# The volume holds the database and its daily backups. For PostgreSQL, see deploy/compose.yaml.
FROM python:3.13-slim
COPY pyproject.toml setup.py README.md LICENSE /src/
COPY bot /src/bot
RUN pip install --no-cache-dir '/src[postgres]' \
    && rm -r /src \
    && useradd --system holecard \
    && install -d -o holecard -m 700 /data
USER holecard
WORKDIR /data
VOLUME /data
# This serves /health inside the container alone, unless the config file says otherwise.
ENV HOLECARD_MONITORING=true
HEALTHCHECK --interval=1m --timeout=15s --start-period=2m CMD ["holecard", "health"]
ENTRYPOINT ["holecard"]
