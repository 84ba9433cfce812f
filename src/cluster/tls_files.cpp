#include "src/cluster/tls_files.hpp"

#include <algorithm>
#include <cerrno>
#include <fcntl.h>
#include <fmt/core.h>
#include <fstream>
#include <memory>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <sys/mman.h>
#include <system_error>
#include <unistd.h>

#include "messages/text.hpp"

namespace populace::cluster {
namespace {

constexpr std::string_view descriptor_folder = "/proc/self/fd";
constexpr std::uintmax_t largest_tls_file = 4 << 20;
constexpr std::array tls_parts{&TlsFiles::certificate, &TlsFiles::key, &TlsFiles::authority};

tl::unexpected<Error> refuse(const std::filesystem::path& file, std::string_view cause) {
  ERR_clear_error();
  return failure(ErrorCode::invalid_argument,
                 fmt::format("{}: {}", printable(file.string()), cause));
}

std::string errno_text() { return std::generic_category().message(errno); }

Expected<std::string> read_tls_file(const std::filesystem::path& file) {
  std::error_code error;
  const auto size = file_size(file, error);  // which also fails for a pipe, where a read would wait
  if (error) {
    return refuse(file, error == std::errc::no_such_file_or_directory
                            ? "there is no such file"
                            : "cannot be read as a regular file: " + error.message());
  }
  if (size > largest_tls_file) {
    return refuse(file, "is larger than 4 MiB");
  }
  std::ifstream stream{file, std::ios::binary};
  if (!stream) {
    return refuse(file, "cannot be read: " + errno_text());
  }
  std::string text(size, '\0');
  text.resize(stream.read(text.data(), std::ssize(text)).gcount());
  return text;
}

/// Loads them as CAF does.
Expected<void> check(const TlsFiles& copies, const TlsFiles& originals) {
  const std::shared_ptr<SSL_CTX> context{SSL_CTX_new(TLS_method()), SSL_CTX_free};
  // Else OpenSSL would ask the terminal for a passphrase.
  SSL_CTX_set_default_passwd_cb(context.get(), [](char*, int, int, void*) { return 0; });
  if (SSL_CTX_use_certificate_chain_file(context.get(), copies.certificate.c_str()) != 1) {
    return refuse(originals.certificate, "cannot be read as a PEM certificate");
  }
  if (SSL_CTX_use_PrivateKey_file(context.get(), copies.key.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context.get()) != 1) {
    return refuse(originals.key, "cannot be read as the certificate's PEM key, with no passphrase");
  }
  if (SSL_CTX_load_verify_locations(context.get(), copies.authority.c_str(), nullptr) != 1) {
    return refuse(originals.authority, "cannot be read as a PEM certificate");
  }
  if (SSL_CTX_build_cert_chain(context.get(), SSL_BUILD_CHAIN_FLAG_UNTRUSTED) != 1) {
    return refuse(originals.certificate, "is out of date, or was not signed by the authority");
  }
  return {};
}

}  // namespace

Expected<TlsTexts> read_tls_files(const TlsFiles& files) {
  TlsTexts texts;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    auto text = read_tls_file(files.*tls_parts[index]);
    if (!text) {
      return tl::unexpected{text.error()};
    }
    texts[index] = std::move(*text);
  }
  return texts;
}

Expected<TlsCopies> TlsCopies::make(const TlsTexts& texts, const TlsFiles& originals) {
  TlsCopies copies;
  for (std::size_t index = 0; index < texts.size(); ++index) {
    const auto& text = texts[index];
    const int copy = copies.descriptors_[index] = memfd_create("populace-tls", MFD_CLOEXEC);
    if (copy < 0 || write(copy, text.data(), text.size()) != std::ssize(text)) {
      return refuse(originals.*tls_parts[index], "cannot be copied to memory: " + errno_text());
    }
  }
  return check(copies.paths(), originals).map([&] { return std::move(copies); });
}

bool TlsCopies::are_copies(const TlsFiles& files) {
  return std::ranges::all_of(
      tls_parts, [&](auto part) { return (files.*part).parent_path() == descriptor_folder; });
}

TlsCopies::~TlsCopies() {
  for (const int descriptor : descriptors_) {
    if (descriptor >= 0) {
      close(descriptor);
    }
  }
}

TlsFiles TlsCopies::release() {
  auto files = paths();
  descriptors_ = none;
  return files;
}

void TlsCopies::replace(const TlsFiles& released) const {
  for (std::size_t index = 0; index < descriptors_.size(); ++index) {
    dup3(descriptors_[index], std::stoi((released.*tls_parts[index]).filename()), O_CLOEXEC);
  }
}

TlsFiles TlsCopies::paths() const {
  TlsFiles files;
  for (std::size_t index = 0; index < descriptors_.size(); ++index) {
    files.*tls_parts[index] = fmt::format("{}/{}", descriptor_folder, descriptors_[index]);
  }
  return files;
}

}  // namespace populace::cluster
