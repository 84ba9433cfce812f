#include "src/config/read_file.hpp"

#include <array>
#include <cerrno>
#include <cstdio>
#include <fmt/core.h>
#include <memory>
#include <system_error>

#include "messages/text.hpp"

namespace populace {
namespace {

struct FileCloser {
  void operator()(std::FILE* file) const { std::fclose(file); }
};

tl::unexpected<Error> unreadable(const std::filesystem::path& file, int code) {
  return file_failure(file, "cannot be read: " + std::generic_category().message(code),
                      code == ENOENT ? ErrorCode::not_found : ErrorCode::invalid_argument);
}

tl::unexpected<Error> oversized(const std::filesystem::path& file, std::size_t max_bytes) {
  constexpr std::size_t mebibyte = std::size_t{1} << 20U;
  return file_failure(file,
                      max_bytes % mebibyte == 0
                          ? fmt::format("is larger than the limit of {} MiB", max_bytes / mebibyte)
                          : fmt::format("is larger than the limit of {} bytes", max_bytes));
}

}  // namespace

std::filesystem::path file_identity(const std::filesystem::path& file) {
  std::error_code error;
  auto identity = weakly_canonical(absolute(file, error), error);
  return error ? file : identity;
}

std::string file_label(const std::filesystem::path& file) {
  return file.empty() ? R"("")" : printable(file.lexically_normal().string());
}

tl::unexpected<Error> file_failure(const std::filesystem::path& file, std::string_view cause,
                                   ErrorCode code) {
  return failure(code, fmt::format("{}: {}", file_label(file), cause));
}

Expected<std::string> read_file(const std::filesystem::path& file, std::size_t max_bytes) {
  if (file.native().find('\0') != std::string::npos) {
    return unreadable(file, ENOENT);  // the system would open the part before the zero
  }
  const std::unique_ptr<std::FILE, FileCloser> stream{std::fopen(file.c_str(), "rb")};
  if (!stream) {
    return unreadable(file, errno);
  }
  std::string bytes;
  std::error_code unknown_size;  // a pipe has none
  if (const auto size = std::filesystem::file_size(file, unknown_size); !unknown_size) {
    if (size > max_bytes) {
      return oversized(file, max_bytes);
    }
    bytes.reserve(size);
  }
  std::array<char, 65536> chunk{};
  while (const auto got = std::fread(chunk.data(), 1, chunk.size(), stream.get())) {
    if (got > max_bytes - bytes.size()) {
      return oversized(file, max_bytes);
    }
    bytes.append(chunk.data(), got);
  }
  if (std::ferror(stream.get()) != 0) {
    return unreadable(file, errno);
  }
  return bytes;
}

}  // namespace populace
