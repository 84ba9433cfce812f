# What every respawn passes through.
populace_sources(service path
  committer.cpp spawn_set.cpp spawner.cpp ticker.cpp protocol/timers.cpp
  registry/held_commands.cpp registry/home_partition.cpp registry/home_state.cpp
  registry/registry.cpp registry/subscribers.cpp
  router/entity_router.cpp router/order_sender.cpp
  router/order_window.cpp router/reconciliation.cpp router/report_reader.cpp router/router.cpp
  router/sanitize.cpp router/world_table.cpp router/zone_mailer.cpp
  runtime/actor.cpp runtime/log.cpp runtime/manual_scheduler.cpp runtime/slim_actor.cpp
  runtime/stateful_actor.cpp
  zone/zone.cpp zone/zone_inputs.cpp zone/zone_players.cpp)

populace_sources(service actors
  boss.cpp clock.cpp generator.cpp registry/anchor_table.cpp registry/attach_effects.cpp
  registry/bosses.cpp registry/callers.cpp registry/caps.cpp registry/command_runner.cpp
  registry/control_commands.cpp registry/dispatches.cpp registry/encounters.cpp
  registry/garrisons.cpp registry/gather.cpp registry/home_clock.cpp registry/instances.cpp
  registry/job_rows.cpp
  registry/listings.cpp registry/owner_commands.cpp registry/owner_controls.cpp
  registry/owner_history.cpp registry/owners.cpp registry/player_feed.cpp
  registry/player_positions.cpp
  registry/players.cpp registry/schedules.cpp registry/supervisor.cpp registry/sync.cpp
  registry/world_file.cpp registry/world_flags.cpp registry/zone_launcher.cpp registry/zones.cpp
  router/attach_handshake.cpp router/inventory_sender.cpp runtime/message_value.cpp
  runtime/typed_messages.cpp runtime/wire.cpp zone/zone_supervision.cpp)
