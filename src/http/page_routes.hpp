#pragma once

#include <cstdint>
#include <memory>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <string>
#include <vector>

#include "src/http/exchange.hpp"
#include "src/http/switchboard.hpp"
#include "src/web/live_view.hpp"
#include "src/web/scenery.hpp"

namespace populace {

/// What the page must learn before the service starts, and takes the store and the lists.
struct PageGroundwork {
  PageGroundwork(std::string title, const SpawnerOptions& world, Store& store);

  Scenery scenery;
  std::shared_ptr<Notebook> notebook;
  std::uint64_t last_event;  ///< the notes are up to date with this one
};

/// GET / and the routes from which that page reads.
class PageRoutes {
 public:
  /// `gateway` keeps the groundwork's notebook; see `noted_gateway`.
  PageRoutes(Gateway& gateway, PageGroundwork groundwork);
  ~PageRoutes() { service_.close(); }

  /// Adds its own to the others.
  std::vector<HttpRoute> after(std::vector<HttpRoute> routes);

 private:
  Expected<std::string> terrain(const HttpRequest& request) const;
  Expected<std::string> place(const HttpRequest& request);

  PageGroundwork groundwork_;
  Switchboard service_;
  LiveView view_;
};

}  // namespace populace
