#include "src/web/ask.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <populace/limits.hpp>

namespace populace {
namespace {

template <class Query, class Row>
Expected<std::vector<Row>> ask_for_pages(const AskService& ask,
                                         std::vector<Row> Query::Result::* rows_of,
                                         const std::optional<InstanceRef>& place,
                                         std::optional<std::size_t> enough) {
  Query query{.limit = limits::page};
  if (place) {
    query.zone = place->zone;
    query.instance = place->instance;
  }
  std::vector<Row> rows;
  while (true) {
    auto page = ask_one(ask, query);
    if (!page) {
      return tl::unexpected{page.error()};
    }
    std::ranges::move((*page).*rows_of, std::back_inserter(rows));
    if (!page->next || (enough && rows.size() >= *enough)) {
      return rows;
    }
    query.after = *page->next;
  }
}

}  // namespace

Expected<std::vector<SpawnerInfo>> ask_for_spawners(const AskService& ask,
                                                    const std::optional<InstanceRef>& place) {
  return ask_for_pages<ListSpawners>(ask, &SpawnerPage::spawners, place, {});
}

Expected<std::vector<EntityInfo>> ask_for_entities(const AskService& ask,
                                                   const std::optional<InstanceRef>& place,
                                                   std::optional<std::size_t> enough) {
  return ask_for_pages<ListEntities>(ask, &EntityPage::entities, place, enough);
}

std::vector<InstanceRef> still_open(const AskService& ask, const Status& status,
                                    std::vector<InstanceRef> instances) {
  std::map<std::string, std::int64_t> surplus;
  for (const auto& instance : instances) {
    ++surplus[instance.zone];
  }
  for (const auto& zone : status.zones) {
    surplus[zone.zone] -= zone.instances;
  }
  std::erase_if(instances, [&](const InstanceRef& place) {
    if (surplus[place.zone] <= 0) {
      return false;
    }
    const auto flags = ask_one(ask, GetFlags{.zone = place.zone, .instance = place.instance});
    return !flags && flags.error().code == ErrorCode::inactive_instance;
  });
  return instances;
}

}  // namespace populace
