#include "src/import/azerothcore/sql_lexer.hpp"

#include <algorithm>
#include <cerrno>
#include <system_error>
#include <utility>

#include "src/import/source_text.hpp"

namespace populace::azerothcore {
namespace {

constexpr std::size_t buffer_bytes = std::size_t{256} << 10U;

bool is_digit(int byte) { return byte >= '0' && byte <= '9'; }
bool is_blank(int byte) { return byte > 0 && byte <= ' '; }

bool is_word_byte(int byte) {
  return is_digit(byte) || (byte >= 'a' && byte <= 'z') || (byte >= 'A' && byte <= 'Z') ||
         byte == '_' || byte >= 0x80;
}

int unescaped(int byte) {
  constexpr std::string_view letters = "0bnrtZ";
  constexpr std::string_view meanings{"\0\b\n\r\t\x1A", letters.size()};
  const auto found = letters.find(static_cast<char>(byte));
  return found == std::string_view::npos ? byte : meanings[found];
}

std::string cannot_be_read(int code) {
  return "cannot be read: " + std::generic_category().message(code);
}

}  // namespace

void SqlLexer::Closer::operator()(gzFile_s* file) const { gzclose(file); }

SqlLexer::SqlLexer(const std::filesystem::path& file) : buffer_(buffer_bytes) {
  file_.reset(gzopen(file.c_str(), "rb"));
  if (!file_) {
    read_error_ = cannot_be_read(errno);
  }
}

void SqlLexer::refill() {
  char* const free = std::copy(next_, end_, buffer_.data());
  const auto room = static_cast<unsigned>(buffer_.data() + buffer_.size() - free);
  const int got = gzread(file_.get(), free, room);
  next_ = buffer_.data();
  end_ = free + std::max(got, 0);
  if (std::cmp_equal(got, room)) {
    return;
  }
  int status = Z_OK;
  gzerror(file_.get(), &status);
  if (status == Z_ERRNO) {
    read_error_ = cannot_be_read(errno);
  } else if (status != Z_OK) {
    read_error_ = "the compressed file is truncated or damaged";
  }
  file_.reset();
}

int SqlLexer::peek(std::size_t ahead) {
  if (std::cmp_less_equal(end_ - next_, ahead)) [[unlikely]] {
    if (file_) {
      refill();
    }
    if (std::cmp_less_equal(end_ - next_, ahead)) {
      return end_of_file;
    }
  }
  return static_cast<unsigned char>(next_[ahead]);
}

int SqlLexer::take() {
  const int byte = peek();
  if (byte != end_of_file) {
    ++next_;
    line_ += byte == '\n' || (byte == '\r' && peek() != '\n') ? 1 : 0;
  }
  return byte;
}

void SqlLexer::keep(int byte) {
  if (token_.text.size() < Token::longest_text) {
    token_.text.push_back(static_cast<char>(byte));
  }
}

bool SqlLexer::skip(std::string_view text) {
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (peek(i) != static_cast<unsigned char>(text[i])) {
      return false;
    }
  }
  next_ += text.size();
  return true;
}

void SqlLexer::advance() {
  // Files that were joined have a byte order mark for each.
  do {
    while (is_blank(peek())) {
      take();
    }
  } while (skip("\xEF\xBB\xBF"));
  token_.text.clear();
  token_.line = line_;
  token_.kind = scan();
}

bool SqlLexer::read_delimiter() {
  while (peek() == ' ' || peek() == '\t') {
    take();
  }
  delimiter_.clear();
  while (peek() > ' ' && delimiter_.size() <= longest_delimiter) {
    delimiter_.push_back(static_cast<char>(take()));
  }
  return !delimiter_.empty() && delimiter_.size() <= longest_delimiter;
}

TokenKind SqlLexer::scan() {
  const int first = peek();
  if (is_digit(first) || (first == '.' && is_digit(peek(1)))) {
    return scan_word(TokenKind::number);
  }
  if (first == '\'' || first == '"' || first == '`') {
    return scan_quoted();
  }
  if (skip(delimiter_)) {
    return TokenKind::delimiter;
  }
  if (is_word_byte(first)) {
    return scan_word(TokenKind::word);
  }
  if (skip("#") || skip("--")) {
    return scan_line_comment();
  }
  if (skip("/*")) {
    return scan_block_comment();
  }
  if (first == end_of_file) {
    return read_error_.empty() ? TokenKind::end : fail(read_error_);
  }
  keep(take());
  return first == 0 ? fail(zero_byte_cause) : TokenKind::symbol;
}

TokenKind SqlLexer::scan_line_comment() {
  for (int byte = peek(); byte > 0 && byte != '\n' && byte != '\r'; byte = peek()) {
    keep(take());
  }
  return TokenKind::comment;
}

TokenKind SqlLexer::scan_block_comment() {
  while (!skip("*/")) {
    if (peek() == end_of_file) {
      return fail("the dump is truncated: it ends within this comment");
    }
    keep(take());
  }
  return TokenKind::comment;
}

TokenKind SqlLexer::scan_quoted() {
  const int quote = take();
  for (int byte = take(); byte != end_of_file; byte = take()) {
    if (byte == '\\' && quote != '`') {
      keep(unescaped(take()));
    } else if (byte != quote) {
      keep(byte);
    } else if (peek() == quote) {
      keep(take());
    } else {
      return quote == '`' ? TokenKind::quoted_name : TokenKind::string;
    }
  }
  return fail("the dump is truncated: it ends within this quoted text");
}

TokenKind SqlLexer::scan_word(TokenKind kind) {
  int last = 0;
  const auto continues_number = [&](int byte) {
    return byte == '.' || ((byte == '-' || byte == '+') && (last == 'e' || last == 'E'));
  };
  for (int byte = peek();
       is_word_byte(byte) || (kind == TokenKind::number && continues_number(byte)); byte = peek()) {
    keep(byte);
    last = byte;
    ++next_;
  }
  return kind;
}

TokenKind SqlLexer::fail(std::string_view cause) {
  token_.text = read_error_.empty() ? cause : read_error_;
  return TokenKind::failure;
}

}  // namespace populace::azerothcore
