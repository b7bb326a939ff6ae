FROM python:3.12-slim AS build
COPY . /source
RUN python -m venv /opt/eightseats \
 && /opt/eightseats/bin/pip install --no-cache-dir -c /source/constraints.txt '/source[s3]'

FROM python:3.12-slim
COPY --from=build /opt/eightseats /opt/eightseats
RUN useradd --uid 10001 --create-home eightseats && install -d -o eightseats /data
USER eightseats
ENV PATH=/opt/eightseats/bin:$PATH EIGHTSEATS_DATA=/data PYTHONUNBUFFERED=1
VOLUME /data
EXPOSE 8000
CMD ["eightseats", "serve", "--host", "0.0.0.0"]
