# Where Dagster's webserver and daemon find the code server of docker-compose.yml.
load_from:
  - grpc_server:
      socket: /var/lib/contracts/code.sock
      location_name: contract_assets
