#include "src/cluster/tls_files.hpp"

#include <fmt/core.h>
#include <memory>
#include <openssl/err.h>
#include <openssl/ssl.h>

#include "messages/text.hpp"

namespace populace::cluster {
namespace {

tl::unexpected<Error> refuse(const std::filesystem::path& file, std::string_view cause) {
  ERR_clear_error();
  std::error_code ignored;
  return failure(ErrorCode::invalid_argument,
                 fmt::format("{}: {}", printable(file.string()),
                             exists(file, ignored) ? cause : "there is no such file"));
}

}  // namespace

Expected<void> check_tls_files(const TlsFiles& files) {
  const std::shared_ptr<SSL_CTX> context{SSL_CTX_new(TLS_method()), SSL_CTX_free};
  // Else OpenSSL would ask the terminal for a passphrase.
  SSL_CTX_set_default_passwd_cb(context.get(), [](char*, int, int, void*) { return 0; });
  if (SSL_CTX_use_certificate_chain_file(context.get(), files.certificate.c_str()) != 1) {
    return refuse(files.certificate, "cannot be read as a PEM certificate");
  }
  if (SSL_CTX_use_PrivateKey_file(context.get(), files.key.c_str(), SSL_FILETYPE_PEM) != 1 ||
      SSL_CTX_check_private_key(context.get()) != 1) {
    return refuse(files.key, "cannot be read as the certificate's PEM key, with no passphrase");
  }
  if (SSL_CTX_load_verify_locations(context.get(), files.authority.c_str(), nullptr) != 1) {
    return refuse(files.authority, "cannot be read as a PEM certificate");
  }
  if (SSL_CTX_build_cert_chain(context.get(), SSL_BUILD_CHAIN_FLAG_UNTRUSTED) != 1) {
    return refuse(files.certificate, "is out of date, or was not signed by the authority");
  }
  return {};
}

}  // namespace populace::cluster
