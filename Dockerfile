FROM python:3.11-slim AS build
COPY . /source
RUN python -m venv /opt/scenekeeper \
    && /opt/scenekeeper/bin/pip install --no-cache-dir --constraint /source/constraints.txt "/source[postgres]"

FROM python:3.11-slim
COPY --from=build /opt/scenekeeper /opt/scenekeeper
RUN useradd --system scenekeeper && install -d -o scenekeeper /data
USER scenekeeper
WORKDIR /data
VOLUME /data
ENV PATH=/opt/scenekeeper/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    DATABASE_URL=sqlite:////data/scenekeeper.db \
    METRICS_PORT=9464
HEALTHCHECK --start-period=60s \
    CMD python -c "import urllib.request; urllib.request.urlopen('http://127.0.0.1:$METRICS_PORT/health')"
ENTRYPOINT ["scenekeeper"]
CMD ["run"]
