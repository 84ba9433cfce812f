#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

namespace populace {

enum class BodyError : std::uint8_t { too_large, malformed };

using HttpBody = tl::expected<std::string, BodyError>;

/// Undoes a Content-Encoding of gzip, deflate or br. A body with any other stays as it is.
HttpBody decode_body(std::string body, std::string_view encoding, std::size_t max_bytes);

}  // namespace populace
