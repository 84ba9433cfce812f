#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <vector>
#include <zlib.h>

namespace populace::azerothcore {

/// Those that can be a name come first, and those that end a statement last.
enum class TokenKind : std::uint8_t {
  word,
  quoted_name,
  string,
  number,  ///< without its sign
  symbol,
  comment,
  delimiter,
  end,      ///< of the file
  failure,  ///< its text is the cause, and nothing more can be read
};

struct Token {
  /// The rest of a longer text is dropped, as no value that an import needs is that long.
  static constexpr std::size_t longest_text = 1024;

  TokenKind kind = TokenKind::end;
  std::string text{};  ///< without quotes and escapes
  std::size_t line = 1;
};

/// Cuts MySQL's SQL into tokens, holding a small piece of the file at a time. The file may be
/// compressed with gzip.
class SqlLexer {
 public:
  explicit SqlLexer(const std::filesystem::path& file);

  [[nodiscard]] const Token& token() const { return token_; }
  void advance();

  /// Takes what follows a DELIMITER command to end statements from here on. False if it is none.
  bool read_delimiter();

 private:
  static constexpr int end_of_file = -1;
  static constexpr std::size_t longest_delimiter = 16;

  struct Closer {
    void operator()(gzFile_s* file) const;
  };

  int peek(std::size_t ahead = 0);
  int take();
  void keep(int byte);
  bool skip(std::string_view text);
  void refill();

  TokenKind scan();
  TokenKind scan_line_comment();
  TokenKind scan_block_comment();
  TokenKind scan_quoted();
  TokenKind scan_word(TokenKind kind);
  TokenKind fail(std::string_view cause);

  std::unique_ptr<gzFile_s, Closer> file_;  ///< null once it is read
  std::string read_error_;
  std::vector<char> buffer_;
  const char* next_ = nullptr;
  const char* end_ = nullptr;
  std::size_t line_ = 1;
  std::string delimiter_ = ";";
  Token token_;
};

}  // namespace populace::azerothcore
