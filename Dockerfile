# docker build -t vihate .
# docker run --rm -p 127.0.0.1:8000:8000 -e VIHATE_TOKEN vihate

FROM python:3.14-slim AS build
WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY vihate vihate
RUN python -m venv /opt/vihate && /opt/vihate/bin/pip install --no-cache-dir --constraint constraints.txt .

FROM python:3.14-slim
RUN useradd --uid 10001 --no-create-home --shell /usr/sbin/nologin vihate
COPY --from=build /opt/vihate /opt/vihate
ENV PATH=/opt/vihate/bin:$PATH
USER 10001
EXPOSE 8000
HEALTHCHECK --start-period=30s CMD ["python", "-c", "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health', timeout=5)"]

# A container is reached through its own network, so it needs a token in VIHATE_TOKEN.
ENTRYPOINT ["vihate", "serve", "--host", "0.0.0.0"]
