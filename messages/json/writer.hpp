#pragma once

#include <cstdint>
#include <populace/payload.hpp>
#include <populace/ticket.hpp>
#include <populace/time.hpp>
#include <string>
#include <string_view>
#include <utility>

namespace populace {

/// Which fields of a struct are left out.
enum class Omit : std::uint8_t {
  nothing,   ///< empty optionals and payloads are null
  empty,     ///< empty optionals and payloads
  defaults,  ///< all that would read back the same; this is for people, so it adds spaces too
};

/// Appends JSON to a string, on one line, and puts in the commas. It builds no tree.
class JsonWriter {
 public:
  explicit JsonWriter(std::string& out, Omit omit = Omit::nothing) : out_(out), omit_(omit) {}

  [[nodiscard]] Omit omit() const { return omit_; }
  /// Answers what it was.
  Omit set_omit(Omit omit) { return std::exchange(omit_, omit); }

  void open(char bracket);
  void close(char bracket);
  void field(std::string_view name);  ///< one of our own names, which needs no escaping
  void key(std::string_view text);

  void null();
  void boolean(bool value);
  void integer(std::int64_t value);
  void natural(std::uint64_t value);
  void real(double value);             ///< in the fewest digits that read back equal
  void string(std::string_view text);  ///< invalid UTF-8 becomes U+FFFD
  void time(Time value);
  void ticket(const Ticket& value);
  void payload(const Payload& value);

 private:
  void separate();
  void colon();

  std::string& out_;
  Omit omit_;
  bool comma_due_ = false;
};

}  // namespace populace
