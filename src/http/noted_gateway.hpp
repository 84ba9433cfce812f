#pragma once

#include <memory>

#include "src/http/gateway.hpp"

namespace populace {

class Notebook;

/// The same gateway, which also notes for the web page what passes through its ports.
std::unique_ptr<Gateway> noted_gateway(std::unique_ptr<Gateway> gateway,
                                       std::shared_ptr<Notebook> notebook);

}  // namespace populace
