#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace populace::rathena {

/// One top-level entry of a script file. Its four columns are trimmed views of the file's text.
struct Declaration {
  std::size_t line = 0;
  std::string_view place{};
  std::string_view keyword{};
  std::string_view name{};
  std::string_view values{};  ///< without a comment or a script's body
  std::string error{};        ///< why it cannot be read, if so

  [[nodiscard]] bool is_boss() const;
  [[nodiscard]] bool is_miniboss() const;  ///< which only Hercules has
  [[nodiscard]] bool is_spawn() const;
  [[nodiscard]] bool is_known() const;  ///< else it is a fork's own, such as `trader`
};

/// Splits a file into its declarations, passing over comments and the bodies of scripts.
std::vector<Declaration> scan_declarations(std::string_view text);

}  // namespace populace::rathena
