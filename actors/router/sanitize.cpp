#include "actors/router/sanitize.hpp"

#include "src/rules/validation/validate.hpp"

namespace populace {

bool sanitize(Notice& notice, const Log& log) {
  const auto complain = [&](const Problems& problems) {
    if (!problems.empty()) {
      log.warn("in a world's report, " + to_error(problems).message);
    }
    return !problems.empty();
  };
  if (auto* removal = std::get_if<RemoveEntity>(&notice)) {
    if (removal->by && complain(validate(RemoveEntity{.by = removal->by}))) {
      removal->by.reset();
    }
    removal->seconds_ago = complain(validate(*removal)) ? 0 : removal->seconds_ago;
  } else if (const auto* update = std::get_if<UpdateEntity>(&notice)) {
    return !complain(validate(*update));
  } else if (auto* confirmed = std::get_if<SpawnConfirmed>(&notice)) {
    if (confirmed->adjusted && !in_range(*confirmed->adjusted)) {
      complain({{.path = "adjusted", .cause = "is out of range"}});
      confirmed->adjusted.reset();
    }
    if (confirmed->entity == EntityId{}) {
      complain({{.path = "entity", .cause = "is 0, which counts as declining"}});
      notice = SpawnDeclined{.ticket = confirmed->ticket};
    }
  }
  return true;
}

void sanitize(std::vector<Notice>& notices, const Log& log) {
  std::erase_if(notices, [&](Notice& notice) { return !sanitize(notice, log); });
}

}  // namespace populace
