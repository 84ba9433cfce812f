#pragma once

#include <cstdint>
#include <string>
#include <vector>
#include <zlib.h>

namespace populace::rathena {

struct TestMap {
  std::string name{};
  std::size_t width = 0;
  std::string cells{};  ///< cell types, row by row

  TestMap(std::string map_name, std::size_t columns, std::size_t rows, char type = 0)
      : name{std::move(map_name)}, width{columns}, cells(columns * rows, type) {}

  TestMap& with(std::size_t x, std::size_t y, char type) {
    cells[x + y * width] = type;
    return *this;
  }
};

inline std::string little_endian(std::size_t value, int bytes) {
  std::string text;
  for (; bytes > 0; --bytes, value >>= 8U) {
    text += static_cast<char>(value & 0xFFU);
  }
  return text;
}

/// The bytes of a map_cache.dat.
inline std::string map_cache_bytes(const std::vector<TestMap>& maps) {
  std::string body;
  for (const auto& map : maps) {
    uLongf size = compressBound(map.cells.size());
    std::string packed(size, '\0');
    compress(reinterpret_cast<Bytef*>(packed.data()), &size,
             reinterpret_cast<const Bytef*>(map.cells.data()), map.cells.size());
    body += map.name + std::string(12 - map.name.size(), '\0') + little_endian(map.width, 2) +
            little_endian(map.cells.size() / map.width, 2) + little_endian(size, 4) +
            packed.substr(0, size);
  }
  return little_endian(8 + body.size(), 4) + little_endian(maps.size(), 4) + body;
}

}  // namespace populace::rathena
