#   docker build -t holecard .
#   docker run -d -v holecard:/data -e DISCORD_TOKEN holecard
# For a config file, add: -v "$PWD/config.toml:/data/config.toml:ro"
FROM python:3.13-slim
COPY pyproject.toml README.md LICENSE /src/
COPY bot /src/bot
RUN pip install --no-cache-dir /src \
    && rm -r /src \
    && useradd --system holecard \
    && install -d -o holecard -m 700 /data
USER holecard
WORKDIR /data
VOLUME /data
ENTRYPOINT ["holecard"]
