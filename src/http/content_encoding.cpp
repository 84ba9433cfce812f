#include "src/http/content_encoding.hpp"

#include <array>
#include <brotli/decode.h>
#include <memory>
#include <utility>
#include <zlib.h>

namespace populace {
namespace {

using DecodedBlock = std::array<unsigned char, 16384>;

HttpBody inflate_body(std::string& body, std::size_t max_bytes) {
  constexpr int gzip_or_zlib_header = 32;
  z_stream stream{};
  stream.next_in = reinterpret_cast<unsigned char*>(body.data());
  stream.avail_in = static_cast<unsigned>(body.size());
  int status = inflateInit2(&stream, gzip_or_zlib_header + MAX_WBITS);
  const std::unique_ptr<z_stream, decltype(&inflateEnd)> owner{&stream, inflateEnd};
  std::string decoded;
  DecodedBlock block{};
  while (status == Z_OK) {
    stream.next_out = block.data();
    stream.avail_out = block.size();
    status = inflate(&stream, Z_NO_FLUSH);
    const auto produced = block.size() - stream.avail_out;
    if (produced > max_bytes - decoded.size()) {
      return tl::unexpected{BodyError::too_large};
    }
    decoded.append(reinterpret_cast<const char*>(block.data()), produced);
  }
  return status == Z_STREAM_END && stream.avail_in == 0 ? HttpBody{std::move(decoded)}
                                                        : tl::unexpected{BodyError::malformed};
}

HttpBody unbrotli_body(std::string_view body, std::size_t max_bytes) {
  const std::unique_ptr<BrotliDecoderState, decltype(&BrotliDecoderDestroyInstance)> decoder{
      BrotliDecoderCreateInstance(nullptr, nullptr, nullptr), BrotliDecoderDestroyInstance};
  const auto* next_in = reinterpret_cast<const unsigned char*>(body.data());
  auto unread = body.size();
  auto status = decoder ? BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT : BROTLI_DECODER_RESULT_ERROR;
  std::string decoded;
  DecodedBlock block{};
  while (status == BROTLI_DECODER_RESULT_NEEDS_MORE_OUTPUT) {
    auto* next_out = block.data();
    auto room = block.size();
    status =
        BrotliDecoderDecompressStream(decoder.get(), &unread, &next_in, &room, &next_out, nullptr);
    const auto produced = block.size() - room;
    if (produced > max_bytes - decoded.size()) {
      return tl::unexpected{BodyError::too_large};
    }
    decoded.append(reinterpret_cast<const char*>(block.data()), produced);
  }
  return status == BROTLI_DECODER_RESULT_SUCCESS && unread == 0
             ? HttpBody{std::move(decoded)}
             : tl::unexpected{BodyError::malformed};
}

}  // namespace

HttpBody decode_body(std::string body, std::string_view encoding, std::size_t max_bytes) {
  if (body.empty()) {
    return body;
  }
  if (encoding == "gzip" || encoding == "deflate") {
    return inflate_body(body, max_bytes);
  }
  return encoding == "br" ? unbrotli_body(body, max_bytes) : HttpBody{std::move(body)};
}

}  // namespace populace
