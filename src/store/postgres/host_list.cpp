#include "src/store/postgres/host_list.hpp"

#include <algorithm>
#include <cstdlib>
#include <libpq-fe.h>
#include <memory>
#include <string_view>

namespace populace::postgres {
namespace {

std::size_t entries_in(std::string_view list) {
  return static_cast<std::size_t>(std::ranges::count(list, ',')) + 1;
}

std::string rotated(std::string list, std::size_t steps) {
  for (steps %= entries_in(list); steps > 0; --steps) {
    const auto comma = list.find(',');
    list = list.substr(comma + 1) + ',' + list.substr(0, comma);
  }
  return list;
}

}  // namespace

HostList HostList::of(pg_conn& connection) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> options{
      PQconninfo(&connection), PQconninfoFree};
  const auto value_of = [&](std::string_view keyword) -> std::string {
    const auto* option = options.get();
    while (option->keyword != keyword) {
      ++option;
    }
    return option->val == nullptr ? "" : option->val;
  };
  const std::chrono::seconds timeout{
      std::min(std::strtol(value_of("connect_timeout").c_str(), nullptr, 10), 3600L)};
  return {.host = value_of("host"),
          .hostaddr = value_of("hostaddr"),
          .port = value_of("port"),
          .connect_timeout = timeout.count() > 0 ? std::optional<Duration>{timeout} : std::nullopt};
}

std::size_t HostList::size() const { return std::max(entries_in(host), entries_in(hostaddr)); }

HostList HostList::starting_from(std::size_t first) const {
  return {.host = rotated(host, first),
          .hostaddr = rotated(hostaddr, first),
          .port = rotated(port, first),
          .connect_timeout = connect_timeout};
}

}  // namespace populace::postgres
