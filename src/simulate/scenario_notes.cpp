#include "src/simulate/scenario_notes.hpp"

#include <algorithm>
#include <fmt/core.h>
#include <utility>

#include "messages/json/write.hpp"
#include "messages/text.hpp"
#include "src/simulate/wording.hpp"

namespace populace {
namespace {

std::string failure_line(const auto& failure, std::string_view command, const std::string& cause) {
  return fmt::format("  [{}] {} at {}{}: {}\n", failure.index, command,
                     duration_words(failure.t.time_since_epoch()),
                     failure.seed ? fmt::format(" with seed {}", *failure.seed) : "", cause);
}

std::string failure_line(const FailedCommand& failure) {
  return failure_line(failure, failure.command, printable(failure.error.message));
}

std::string failure_line(const FailedExpectation& failure) {
  return failure_line(failure, "expect",
                      fmt::format("wanted {}, but found {}", failure.expected, failure.found));
}

std::string failure_lines(const auto& failures, std::int64_t unlisted) {
  constexpr std::size_t most_shown = 10;
  std::string text;
  for (std::size_t i = 0; i < std::min(failures.size(), most_shown); ++i) {
    text += failure_line(failures[i]);
  }
  if (failures.size() > most_shown) {
    text += fmt::format("  and {} more, which --json lists{}\n", failures.size() - most_shown,
                        unlisted > 0 ? fmt::format(", and {} that it only counts", unlisted) : "");
  }
  return text;
}

}  // namespace

template <class Failure>
void ScenarioNotes::keep(Failure failure, std::vector<Failure>& listed, std::int64_t& unlisted) {
  if (failed_steps_.insert(failure.index).second || listed.size() < most_listed) {
    listed.push_back(std::move(failure));
  } else {
    ++unlisted;
  }
}

void ScenarioNotes::note(FailedCommand failure) {
  keep(std::move(failure), failed_commands, unlisted_commands);
}

void ScenarioNotes::note(FailedExpectation failure) {
  keep(std::move(failure), failed_expectations, unlisted_expectations);
}

void ScenarioNotes::note_all(const ScenarioNotes& run, std::uint64_t seed) {
  const auto note_each = [&](const auto& failures) {
    for (auto failure : failures) {
      failure.seed = seed;
      note(std::move(failure));
    }
  };
  note_each(run.failed_commands);
  note_each(run.failed_expectations);
  commands_not_run = run.commands_not_run;
  unlisted_commands += run.unlisted_commands;
  expectations += run.expectations;
  unlisted_expectations += run.unlisted_expectations;
}

void write_notes(JsonWriter& out, const ScenarioNotes& notes) {
  const auto write = [&](std::string_view name, const auto& value) {
    out.field(name);
    write_json(out, value);
  };
  write("commands_not_run", notes.commands_not_run);
  write("failed_commands", notes.failed_commands);
  if (notes.expectations > 0) {
    write("expectations", notes.expectations);
    write("failed_expectations", notes.failed_expectations);
  }
  if (const auto unlisted = notes.unlisted_commands + notes.unlisted_expectations; unlisted > 0) {
    write("unlisted_failures", unlisted);
  }
}

std::string notes_text(const ScenarioNotes& notes) {
  std::string text;
  if (!notes.failed_commands.empty()) {
    text +=
        fmt::format("\n{} failed:\n{}",
                    counted(std::ssize(notes.failed_commands) + notes.unlisted_commands, "command"),
                    failure_lines(notes.failed_commands, notes.unlisted_commands));
  }
  if (notes.expectations_failed() > 0) {
    text += fmt::format("\n{} of {} did not hold:\n{}", grouped(notes.expectations_failed()),
                        counted(notes.expectations, "expectation"),
                        failure_lines(notes.failed_expectations, notes.unlisted_expectations));
  } else if (notes.expectations > 0) {
    text += fmt::format("\n{} held.\n", counted(notes.expectations, "expectation"));
  }
  if (notes.commands_not_run > 0) {
    text += fmt::format("\nThe run ended before {} of the scenario.\n",
                        counted(notes.commands_not_run, "command"));
  }
  return text;
}

}  // namespace populace
