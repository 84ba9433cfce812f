#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <populace/events.hpp>
#include <populace/options.hpp>
#include <string>

#include "src/web/ask.hpp"

namespace populace {

/// Watches a simulation, and makes of it the web page as one file.
class RunReport {
 public:
  static constexpr std::size_t usual_frame_bytes = std::size_t{12} << 20U;

  /// The run goes from 0 to `end`. `frame_bytes` bounds all frames together, if two fit in it.
  RunReport(std::string title, const SpawnerOptions& world, Time end,
            std::size_t frame_bytes = usual_frame_bytes);
  ~RunReport();

  void hear(const Event& event);
  void hear(const Command& command, const Outcome& outcome);

  /// To be called at each instant of the run, after all that happens in it and before
  /// `next_moment`, which is then `now` if that deserves a frame.
  void reach(Time now);
  /// When `look` is to be called next; nothing after the end.
  [[nodiscard]] std::optional<Time> next_moment() const;
  /// `world` lists the instances and players that there are.
  void look(const AskService& ask, const Attach& world);

  /// Adds a table. `by` is "kind", "spawner" or "tag"; `rows_json` is an object of rows by name,
  /// each an object of numbers by column.
  void set_table(std::string by, std::string rows_json);

  [[nodiscard]] std::string html() const;

 private:
  struct Parts;
  std::unique_ptr<Parts> parts_;
};

}  // namespace populace
