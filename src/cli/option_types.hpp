#pragma once

// What the options of several commands have in common.

#include <CLI/CLI.hpp>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <string>

#include "src/cli/console.hpp"
#include "src/config/duration.hpp"

namespace populace {

/// The command that was chosen, with its arguments.
using Action = std::function<Expected<void>(const Console&)>;

/// Makes `run` the action if `command` is chosen, and answers the arguments for it to fill in.
template <class Arguments>
Arguments& on_chosen(CLI::App& command, Action& action,
                     Expected<void> (*run)(const Arguments&, const Console&)) {
  const auto arguments = std::make_shared<Arguments>();
  command.callback([&action, run, arguments] {
    action = [run, arguments](const Console& console) { return run(*arguments, console); };
  });
  return *arguments;
}

inline CLI::Validator anything_but(const std::string& refused, const std::string& why) {
  return {[=](const std::string& text) { return text == refused ? why : ""; }, ""};
}

template <class Out>
CLI::Option* add_path(CLI::App& command, const std::string& name, Out& out,
                      const std::string& help) {
  return command
      .add_option_function<std::string>(
          name, [&out](const std::string& text) { out = text; }, help)
      ->check(anything_but("", "is empty"))
      ->type_name("FILE");
}

inline CLI::Option* add_duration(CLI::App& command, const std::string& name,
                                 std::optional<Duration>& out, bool may_be_zero,
                                 const std::string& help) {
  const auto read = [&out, name, may_be_zero](const std::string& text) {
    const auto duration = parse_duration(text);
    if (!duration) {
      throw CLI::ValidationError{name, duration.error().message};
    }
    if (*duration == Duration::zero() && !may_be_zero) {
      throw CLI::ValidationError{name, "must be above 0"};
    }
    out = *duration;
  };
  return command.add_option_function<std::string>(name, read, help)->type_name("DURATION");
}

template <class Choice>
void add_choice(CLI::App& command, const std::string& name, Choice& out,
                const std::map<std::string, Choice>& choices, const std::string& help) {
  command
      .add_option_function<std::string>(
          name, [&out, choices](const std::string& text) { out = choices.at(text); }, help)
      ->check(CLI::IsMember(choices))
      ->type_name("");
}

}  // namespace populace
