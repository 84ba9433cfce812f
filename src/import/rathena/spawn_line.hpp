#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <tl/expected.hpp>

#include "src/import/rathena/declarations.hpp"

namespace populace::rathena {

/// `map,x,y,xs,ys <TAB> monster <TAB> name,level <TAB> mob,amount,delay1,delay2,event,size,ai`,
/// as it was written. Its text is in whatever encoding the file has.
struct SpawnLine {
  std::string map{};
  std::int64_t x = 0;
  std::int64_t y = 0;
  std::int64_t xs = 0;
  std::int64_t ys = 0;
  bool boss = false;
  bool miniboss = false;
  std::string name{};
  std::optional<std::int64_t> level{};
  std::string mob{};
  std::int64_t amount = 0;
  std::optional<std::int64_t> delay1{};  ///< in milliseconds
  std::int64_t delay2 = 0;
  std::string event{};  ///< a script label; numbers in its place mean nothing and are dropped
  std::optional<std::int64_t> size{};
  std::optional<std::int64_t> ai{};
  bool has_stray_text = false;  ///< after a column's last number, where the server stops reading
};

/// The error is a cause, to follow "FILE:LINE: ".
tl::expected<SpawnLine, std::string> parse_spawn_line(const Declaration& declaration);

}  // namespace populace::rathena
