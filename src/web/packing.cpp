#include "src/web/packing.hpp"

#include <boost/beast/core/detail/base64.hpp>
#include <new>
#include <vector>
#include <zlib.h>

namespace populace {

std::string pack_for_page(std::string_view bytes) {
  namespace base64 = boost::beast::detail::base64;
  auto size = compressBound(bytes.size());
  std::vector<Bytef> deflated(size);
  if (compress(deflated.data(), &size, reinterpret_cast<const Bytef*>(bytes.data()),
               bytes.size()) != Z_OK) {
    throw std::bad_alloc{};  // the only way for it to fail with that much room
  }
  std::string text(base64::encoded_size(size), '\0');
  base64::encode(text.data(), deflated.data(), size);
  return text;
}

}  // namespace populace
