#include "src/cli/serve_options.hpp"

#include <array>

#include "src/cli/restore.hpp"
#include "src/cli/serve.hpp"

namespace populace {
namespace {

template <class Out>
CLI::Option* add_endpoint(CLI::App& command, const std::string& name, Out& out,
                          const std::string& help) {
  const auto read = [&out, name](const std::string& text) {
    const auto endpoint = parse_endpoint(text);
    if (!endpoint) {
      throw CLI::ValidationError{name, endpoint.error().message};
    }
    out = *endpoint;
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("HOST:PORT");
}

void add_cluster_options(CLI::App& serve, ServeArguments& arguments) {
  auto* listen = add_endpoint(serve, "--cluster-listen", arguments.cluster_listen,
                              "Be a node, which the others reach here");
  const std::array for_nodes{
      add_endpoint(serve, "--cluster-advertise", arguments.cluster_advertise,
                   "Where they reach it, if that differs"),
      serve.add_option("--zones", arguments.zones, "Run these here. With commas, or repeated")
          ->delimiter(',')
          ->allow_extra_args(false)
          ->type_name("ZONES"),
      add_duration(serve, "--lease", arguments.lease, false,
                   "How long a lost node keeps its zones. Default: 5s")};
  const std::array for_tls{
      add_path(serve, "--cluster-cert", arguments.tls.certificate, "For mutual TLS, as PEM"),
      add_path(serve, "--cluster-key", arguments.tls.key, "The certificate's key"),
      add_path(serve, "--cluster-ca", arguments.tls.authority,
               "Who signs the nodes' certificates")};
  serve.parse_complete_callback([&arguments] {
    if (arguments.cluster_listen && !is_postgres(arguments.state)) {
      throw CLI::ValidationError{"--cluster-listen",
                                 "nodes share a database, so give --state postgresql://..."};
    }
  });
  listen->group("Cluster");
  for (auto* option : for_nodes) {
    option->needs(listen)->group("Cluster");
  }
  for (std::size_t i = 0; i < for_tls.size(); ++i) {
    for_tls.at(i)->needs(listen, for_tls.at((i + 1) % for_tls.size()))->group("Cluster");
  }
}

}  // namespace

void add_serve(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("serve", "Run a world in real time, behind HTTP");
  auto& arguments = on_chosen(command, action, run_serve);
  command.add_option("WORLD", arguments.world, "The world file")->required()->type_name("");
  add_path(command, "--state", arguments.state,
           "A SQLite file or postgresql://... Default: populace.db")
      ->type_name("FILE|URL");
  add_endpoint(command, "--listen", arguments.listen,
               "Default: 127.0.0.1:7411. Port 0 picks a free one");
  auto* demo = command.add_flag("--demo", arguments.demo, "Attach the built-in world, for no game");
  add_duration(command, "--lifetime", arguments.lifetime, false,
               "Remove each entity after a random time with this mean")
      ->needs(demo);
  add_duration(command, "--for", arguments.length, true, "Stop after this long");
  command.add_option("--threads", arguments.threads, "Threads for the actors")
      ->check(CLI::Range(1, 1024));
  add_path(command, "--token-file", arguments.token_file,
           "Holds the bearer token. Default: POPULACE_TOKEN");
  add_path(command, "--read-only-token-file", arguments.read_only_token_file,
           "Holds a second token, which can look and change nothing");
  command
      .add_option("--max-connections", arguments.max_connections,
                  "Default: 256. A quarter may be event streams, and a quarter worlds")
      ->check(CLI::Range(4, 960));
  add_duration(command, "--world-timeout", arguments.world_timeout, false,
               "Drop a world that does not poll for this long. Default: 30s");
  add_choice(command, "--log-format", arguments.log_format,
             {{"text", LogFormat::text}, {"json", LogFormat::json}}, "Default: text");
  add_choice(command, "--log-level", arguments.log_level,
             {{"info", LogLevel::info},
              {"warning", LogLevel::warning},
              {"error", LogLevel::error},
              {"off", LogLevel::off}},
             "Default: info");
  add_cluster_options(command, arguments);
  command
      .add_flag("--drop-jobs", arguments.drops_jobs, "First erase all garrison jobs from the state")
      ->excludes("--cluster-listen");
  command.footer(
      "SIGHUP reloads the world file. SIGTERM and SIGINT stop cleanly.\n\n"
      "Example: populace serve config/world.json --demo");
}

void add_restore(CLI::App& app, Action& action) {
  auto& command = *app.add_subcommand("restore", "Put a backup into a store that is not in use");
  auto& arguments = on_chosen(command, action, run_restore);
  add_path(command, "FILE", arguments.backup, "What `populace ctl backup` wrote")
      ->required()
      ->type_name("");
  add_path(command, "--state", arguments.state, "A SQLite file or postgresql://...")
      ->required()
      ->type_name("FILE|URL");
  command.add_flag("--force", arguments.force, "Replace the state that it holds");
  command.footer("Example: populace restore monday.db --state populace.db --force");
}

}  // namespace populace
