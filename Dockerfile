FROM python:3.13-slim AS build
RUN python -m venv /opt/refunddesk
WORKDIR /src
COPY . .
# As a constraint, the lock file sets the versions and leaves out the development tools.
RUN /opt/refunddesk/bin/pip install --no-cache-dir --constraint requirements.lock '.[openai,stripe,telemetry]'

FROM python:3.13-slim
COPY --from=build /opt/refunddesk /opt/refunddesk
RUN useradd --create-home --uid 1000 refunddesk && install -d -o refunddesk -m 700 /data
ENV PATH=/opt/refunddesk/bin:$PATH \
    PYTHONUNBUFFERED=1 \
    REFUNDDESK_HOME=/data \
    HF_HOME=/data/huggingface
USER refunddesk
WORKDIR /home/refunddesk
EXPOSE 8000
CMD ["daphne", "--bind", "0.0.0.0", "--port", "8000", "refunddesk.asgi:application"]
