#include "src/import/rathena/map_cache.hpp"

#include <algorithm>
#include <array>
#include <boost/endian/buffers.hpp>
#include <fmt/core.h>
#include <optional>
#include <zlib.h>

#include "messages/text.hpp"
#include "src/config/read_file.hpp"

namespace populace::rathena {
namespace {

/// Eight times the server's own limit; it keeps a damaged header from claiming gigabytes.
constexpr std::size_t longest_side = 4096;

struct CacheHeader {
  boost::endian::little_uint32_buf_t file_size;
  boost::endian::little_uint16_buf_t map_count;
  boost::endian::little_uint16_buf_t padding;
};

struct MapHeader {
  std::array<char, 12> name;
  boost::endian::little_uint16_buf_t width;
  boost::endian::little_uint16_buf_t height;
  boost::endian::little_uint32_buf_t packed_size;
};

/// Hercules has a file for each map, which is named after it.
struct SingleMapHeader {
  boost::endian::little_uint16_buf_t version;
  std::array<char, 16> checksum;
  boost::endian::little_uint16_buf_t width;
  boost::endian::little_uint16_buf_t height;
  boost::endian::little_uint32_buf_t packed_size;
};

template <class Header>
std::optional<Header> take_header(std::string_view& bytes) {
  if (bytes.size() < sizeof(Header)) {
    return std::nullopt;
  }
  Header header{};
  bytes.copy(reinterpret_cast<char*>(&header), sizeof(Header));
  bytes.remove_prefix(sizeof(Header));
  return header;
}

std::uint8_t shade_of(std::uint8_t cell_type) {
  constexpr std::uint8_t wall = 1;
  constexpr std::uint8_t cliff = 5;
  constexpr std::uint8_t last_type = 6;
  return cell_type == wall || cell_type == cliff || cell_type > last_type ? blocked_cell
                                                                          : free_cell;
}

template <class Header>
std::optional<GreyImage> unpack_cells(const Header& header, std::string_view packed) {
  GreyImage cells{.width = header.width.value(), .height = header.height.value()};
  if (std::min(cells.width, cells.height) == 0 ||
      std::max(cells.width, cells.height) > longest_side) {
    return std::nullopt;
  }
  cells.pixels.resize(cells.width * cells.height);
  uLongf size = cells.pixels.size();
  const int status = uncompress(cells.pixels.data(), &size,
                                reinterpret_cast<const Bytef*>(packed.data()), packed.size());
  if (status != Z_OK || size != cells.pixels.size()) {
    return std::nullopt;
  }
  return cells;
}

// These answer what is wrong with the cache, if anything.

template <class Header>
std::optional<std::string> take_map(const std::string& name, const Header& header,
                                    std::string_view& bytes, const std::set<std::string>& wanted,
                                    Maps& maps) {
  auto cells = unpack_cells(header, bytes.substr(0, header.packed_size.value()));
  if (!cells) {
    return fmt::format("map {} does not unpack to {} x {} cells (1 to {} a side)", quote(name),
                       header.width.value(), header.height.value(), longest_side);
  }
  bytes.remove_prefix(header.packed_size.value());
  if (wanted.contains(name)) {
    std::ranges::transform(cells->pixels, cells->pixels.begin(), shade_of);
    maps[name] = std::make_shared<const GreyImage>(std::move(*cells));
  }
  return std::nullopt;
}

std::optional<std::string> read_single_map(const std::string& name, std::string_view bytes,
                                           const std::set<std::string>& wanted, Maps& maps) {
  const auto header = take_header<SingleMapHeader>(bytes);
  if (!header || header->packed_size.value() > bytes.size()) {
    return "it is shorter than its header says";
  }
  return take_map(name, *header, bytes, wanted, maps);
}

std::optional<std::string> read_cache(std::string_view bytes, const std::set<std::string>& wanted,
                                      Maps& maps) {
  const auto file_size = bytes.size();
  const auto cache = take_header<CacheHeader>(bytes);
  if (!cache || cache->file_size.value() > file_size) {
    return "it is shorter than its header says";
  }
  const int count = cache->map_count.value();
  for (int index = 1; index <= count; ++index) {
    const auto header = take_header<MapHeader>(bytes);
    if (!header || header->packed_size.value() > bytes.size()) {
      return fmt::format("it ends within map {} of {}", index, count);
    }
    const std::string name{header->name.begin(), std::ranges::find(header->name, '\0')};
    if (auto damage = take_map(name, *header, bytes, wanted, maps)) {
      return damage;
    }
  }
  if (!bytes.empty()) {
    return fmt::format("{} bytes follow its {} maps", bytes.size(), count);
  }
  return std::nullopt;
}

}  // namespace

Expected<Maps> load_map_caches(const std::vector<std::filesystem::path>& files,
                               const std::set<std::string>& wanted) {
  Maps maps;
  for (const auto& file : files) {
    const auto bytes = read_file(file);
    if (!bytes) {
      return tl::unexpected{bytes.error()};
    }
    if (const auto damage = file.extension() == ".mcache"
                                ? read_single_map(file.stem().string(), *bytes, wanted, maps)
                                : read_cache(*bytes, wanted, maps)) {
      return failure(
          ErrorCode::invalid_argument,
          fmt::format("{}: is damaged, or is no map cache: {}", printable(file.string()), *damage));
    }
  }
  return maps;
}

}  // namespace populace::rathena
