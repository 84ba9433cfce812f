#include "src/http/event_query.hpp"

#include <algorithm>
#include <array>
#include <boost/algorithm/string/split.hpp>
#include <charconv>
#include <fmt/core.h>
#include <vector>

#include "messages/json/fields.hpp"
#include "messages/text.hpp"

namespace populace {
namespace {

Expected<std::uint64_t> read_seq(std::string_view name, std::string_view text) {
  std::uint64_t seq = 0;
  const auto [rest, error] = std::from_chars(text.begin(), text.end(), seq);
  if (error != std::errc{} || rest != text.end()) {
    return failure(ErrorCode::invalid_argument,
                   fmt::format("{}: must be the seq of an event, but is {}", name, quote(text)));
  }
  return seq;
}

Expected<void> add_event_names(const std::string& list, EventFilter& filter) {
  std::vector<std::string> names;
  for (const auto& name : boost::split(names, list, [](char c) { return c == ','; })) {
    const auto* known = std::ranges::find(tags_of<Event>, name);
    if (known == tags_of<Event>.end()) {
      return failure(ErrorCode::invalid_argument,
                     fmt::format("events: {} is not a known event{}", quote(name),
                                 did_you_mean(name, tags_of<Event>)));
    }
    filter.add_type(known - tags_of<Event>.begin());
  }
  return {};
}

}  // namespace

Expected<EventQuery> read_event_query(const HttpRequest& request) {
  EventQuery query;
  const auto resume = [&](std::uint64_t seq) { query.after = seq; };
  Expected<void> read;
  for (const auto& [name, value] : request.query) {
    if (name == "after") {
      read = read_seq(name, value).map(resume);
    } else if (name == "events") {
      read = add_event_names(value, query.filter);
    } else if (name == "spawner") {
      query.filter.add_spawner(parse_spawner_ref(value));
    } else if (name == "zone") {
      query.filter.add_zone(value);
    } else {
      constexpr std::array<std::string_view, 4> known{"after", "events", "spawner", "zone"};
      read = failure(ErrorCode::invalid_argument,
                     quote(name) + " is not a known parameter" + did_you_mean(name, known));
    }
    if (!read) {
      return tl::unexpected{read.error()};
    }
  }
  // It wins over `after`: a browser that reconnects sends it with the old URL.
  if (request.last_event_id && !request.last_event_id->empty()) {
    read = read_seq("Last-Event-ID", *request.last_event_id).map(resume);
  }
  return read.map([&] { return query; });
}

}  // namespace populace
