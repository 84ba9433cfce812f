#include "src/import/tiled/tile_data.hpp"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>
#include <charconv>
#include <fmt/core.h>
#include <memory>
#include <optional>
#include <span>
#include <vector>
#include <zlib.h>
#include <zstd.h>

#include "messages/text.hpp"

namespace populace::tiled {
namespace {

constexpr std::string_view blanks = " \t\r\n";
constexpr std::size_t bytes_per_tile = 4;

/// Each way to decode answers what is wrong, or nothing. Too many tiles only stop it.
class TileDecoder {
 public:
  using Fault = std::optional<std::string>;

  TileDecoder(std::size_t cells, const TileSink& sink)
      : expected_bytes_{cells * bytes_per_tile}, sink_{&sink} {}

  [[nodiscard]] Fault check_count() const {
    const auto cells = expected_bytes_ / bytes_per_tile;
    if (bytes_ == expected_bytes_) {
      return std::nullopt;
    }
    return overflows() ? fmt::format("unpacks to more than its size of {} tiles", cells)
                       : fmt::format("unpacks to less than its size of {} tiles, but has {}", cells,
                                     bytes_ / bytes_per_tile);
  }

  Fault from_elements(pugi::xml_node block) {
    for (const auto tile : block.children("tile")) {
      if (auto fault = add_number(tile.attribute("gid").as_string("0"))) {
        return fault;
      }
    }
    return std::nullopt;
  }

  Fault from_csv(std::string_view text) {
    while (text.find_first_not_of(blanks) != std::string_view::npos && !overflows()) {
      text.remove_prefix(text.find_first_not_of(blanks));
      const auto cell = text.substr(0, text.find(','));
      if (auto fault = add_number(cell.substr(0, cell.find_last_not_of(blanks) + 1))) {
        return fault;
      }
      text.remove_prefix(std::min(cell.size() + 1, text.size()));
    }
    return std::nullopt;
  }

  Fault from_base64(std::string text, std::string_view compression) {
    namespace base64 = boost::beast::detail::base64;
    std::erase_if(text, [](char letter) { return blanks.find(letter) != std::string_view::npos; });
    std::vector<std::uint8_t> bytes(base64::decoded_size(text.size() + 3));
    const auto [written, read] = base64::decode(bytes.data(), text.data(), text.size());
    if (text.find_first_not_of('=', read) != std::string::npos) {
      return "is not valid base64";
    }
    bytes.resize(written);
    if (compression.empty()) {
      add_bytes(bytes);
      return std::nullopt;
    }
    const bool is_zstd = compression == "zstd";
    if (!is_zstd && compression != "zlib" && compression != "gzip") {
      return fmt::format("must be compressed with zlib, gzip or zstd, but has {}",
                         quote(compression));
    }
    // With room for one byte more than the layer needs, data that inflates too far shows at once.
    buffer_.resize(std::min<std::size_t>(expected_bytes_ + 1, 1U << 16U));
    const bool whole = is_zstd ? from_zstd(bytes) : from_deflate(bytes);
    return whole || overflows() ? Fault{}
                                : fmt::format("is truncated, or is not valid {}", compression);
  }

 private:
  [[nodiscard]] bool overflows() const { return bytes_ > expected_bytes_; }

  Fault add_number(std::string_view text) {
    std::uint32_t id = 0;
    const auto [rest, error] = std::from_chars(text.begin(), text.end(), id);
    if (error != std::errc{} || rest != text.end()) {
      return fmt::format("must hold tiles' ids, but has {}", quote(text));
    }
    bytes_ += bytes_per_tile;
    if (*sink_ && !overflows()) {
      (*sink_)(id& tile_id_bits);
    }
    return std::nullopt;
  }

  /// The lowest byte of each id comes first.
  void add_bytes(std::span<const std::uint8_t> bytes) {
    if (!*sink_ || bytes_ + bytes.size() > expected_bytes_) {
      bytes_ += bytes.size();
      return;
    }
    for (const std::uint32_t byte : bytes) {
      partial_id_ = (partial_id_ >> 8U) | (byte << 24U);
      if (++bytes_ % bytes_per_tile == 0) {
        (*sink_)(partial_id_& tile_id_bits);
      }
    }
  }

  bool from_deflate(std::span<std::uint8_t> packed) {
    constexpr int zlib_or_gzip = MAX_WBITS + 32;
    z_stream stream{};
    stream.next_in = packed.data();
    stream.avail_in = static_cast<uInt>(packed.size());
    int status = inflateInit2(&stream, zlib_or_gzip);
    while (status == Z_OK && !overflows()) {
      stream.next_out = buffer_.data();
      stream.avail_out = static_cast<uInt>(buffer_.size());
      status = inflate(&stream, Z_NO_FLUSH);
      add_bytes({buffer_.data(), buffer_.size() - stream.avail_out});
    }
    inflateEnd(&stream);
    return status == Z_STREAM_END && stream.avail_in == 0;
  }

  bool from_zstd(std::span<const std::uint8_t> packed) {
    const std::unique_ptr<ZSTD_DCtx, std::size_t (*)(ZSTD_DCtx*)> context{ZSTD_createDCtx(),
                                                                          ZSTD_freeDCtx};
    ZSTD_inBuffer in{.src = packed.data(), .size = packed.size(), .pos = 0};
    while (context && !overflows()) {
      ZSTD_outBuffer out{.dst = buffer_.data(), .size = buffer_.size(), .pos = 0};
      const auto wanted = ZSTD_decompressStream(context.get(), &out, &in);
      if (ZSTD_isError(wanted) != 0) {
        break;
      }
      add_bytes({buffer_.data(), out.pos});
      if (in.pos == in.size && (wanted == 0 || out.pos < out.size)) {
        return wanted == 0;
      }
    }
    return false;
  }

  std::size_t expected_bytes_;
  const TileSink* sink_;
  std::size_t bytes_ = 0;
  std::uint32_t partial_id_ = 0;
  std::vector<std::uint8_t> buffer_;
};

}  // namespace

tl::expected<void, std::string> decode_tiles(pugi::xml_node data, pugi::xml_node block,
                                             std::size_t cells, const TileSink& sink) {
  const std::string_view encoding = data.attribute("encoding").value();
  TileDecoder decoder{cells, sink};
  TileDecoder::Fault fault;
  if (encoding.empty()) {
    fault = decoder.from_elements(block);
  } else if (encoding == "csv") {
    fault = decoder.from_csv(block.child_value());
  } else if (encoding == "base64") {
    fault = decoder.from_base64(block.child_value(), data.attribute("compression").value());
  } else {
    fault = fmt::format("must be encoded as csv or base64, but has {}", quote(encoding));
  }
  if (const auto cause = fault ? fault : decoder.check_count()) {
    return tl::unexpected{*cause};
  }
  return {};
}

}  // namespace populace::tiled
