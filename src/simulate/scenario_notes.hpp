#pragma once

#include <boost/describe/class.hpp>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <populace/error.hpp>
#include <populace/time.hpp>
#include <set>
#include <string>
#include <vector>

#include "messages/json/writer.hpp"

namespace populace {

struct FailedCommand {
  std::size_t index = 0;  ///< in the scenario file
  Time t{};
  std::string command{};
  Error error{};
  std::optional<std::uint64_t> seed{};  ///< among many

  bool operator==(const FailedCommand&) const = default;
};
BOOST_DESCRIBE_STRUCT(FailedCommand, (), (index, t, command, error, seed))

struct FailedExpectation {
  std::size_t index = 0;  ///< in the scenario file
  Time t{};
  std::string expected{};  ///< in words
  std::int64_t found = 0;
  std::optional<std::uint64_t> seed{};  ///< among many

  bool operator==(const FailedExpectation&) const = default;
};
BOOST_DESCRIBE_STRUCT(FailedExpectation, (), (index, t, expected, found, seed))

/// What came of a scenario's steps, in one run or in many.
class ScenarioNotes {
 public:
  /// A step may fail at every repeat and seed. Past so many, a list takes only its first failure.
  static constexpr std::size_t most_listed = 1000;

  void note(FailedCommand failure);
  void note(FailedExpectation failure);
  /// Adds those of one run among many.
  void note_all(const ScenarioNotes& run, std::uint64_t seed);

  std::int64_t commands_not_run = 0;  ///< as they lie past the end
  std::vector<FailedCommand> failed_commands{};
  std::int64_t unlisted_commands = 0;  ///< that failed too
  std::int64_t expectations = 0;       ///< how many were checked
  std::vector<FailedExpectation> failed_expectations{};
  std::int64_t unlisted_expectations = 0;

  [[nodiscard]] std::int64_t expectations_failed() const {
    return std::ssize(failed_expectations) + unlisted_expectations;
  }

 private:
  template <class Failure>
  void keep(Failure failure, std::vector<Failure>& listed, std::int64_t& unlisted);

  std::set<std::size_t> failed_steps_;
};

/// Writes the notes as fields of an object that is open.
void write_notes(JsonWriter& out, const ScenarioNotes& notes);

/// Paragraphs that each begin with an empty line; none if there is nothing to say.
std::string notes_text(const ScenarioNotes& notes);

}  // namespace populace
