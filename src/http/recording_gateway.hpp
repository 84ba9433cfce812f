#pragma once

#include <memory>

#include "src/http/gateway.hpp"

namespace populace {

class SharedReadModel;

/// Wraps a gateway, and records what passes through its ports in the page's read model.
std::unique_ptr<Gateway> recording_gateway(std::unique_ptr<Gateway> gateway,
                                           std::shared_ptr<SharedReadModel> shared_model);

}  // namespace populace
