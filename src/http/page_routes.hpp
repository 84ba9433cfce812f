#pragma once

#include <memory>
#include <populace/options.hpp>
#include <populace/store.hpp>
#include <string>
#include <vector>

#include "src/http/blocking_caller.hpp"
#include "src/http/exchange.hpp"
#include "src/web/live_view.hpp"
#include "src/web/scenery.hpp"

namespace populace {

/// What the page must learn before the service starts, and takes the store and the lists.
struct PageSetup {
  PageSetup(std::string title, const SpawnerOptions& world);

  /// Answers the store that the service is to use. A node's is read at once, as it claims none.
  [[nodiscard]] std::shared_ptr<Store> learn_from(std::shared_ptr<Store> store, bool is_node) const;

  Scenery scenery;
  std::shared_ptr<SharedReadModel> shared_model;
};

/// GET / and the routes from which that page reads.
class PageRoutes {
 public:
  /// `gateway` updates the setup's read model; see `recording_gateway`.
  PageRoutes(Gateway& gateway, PageSetup setup);
  ~PageRoutes() { service_.close(); }

  /// Adds its own to the others.
  std::vector<HttpRoute> after(std::vector<HttpRoute> routes);

 private:
  Expected<std::string> terrain(const HttpRequest& request) const;
  Expected<std::string> place(const HttpRequest& request);
  Expected<std::string> detail(const HttpRequest& request);
  void hear(const FromService& message) const;

  PageSetup setup_;
  BlockingCaller service_;
  LiveView view_;
};

}  // namespace populace
