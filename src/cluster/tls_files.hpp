#pragma once

// CAF reads its TLS files anew for each connection, and ends the process if they do not load. So it
// is given checked copies in memory, and never the files that an operator may be replacing.

#include <array>
#include <populace/cluster_options.hpp>
#include <populace/error.hpp>
#include <string>
#include <utility>

namespace populace::cluster {

/// The text of the certificate, the key and the authority.
using TlsTexts = std::array<std::string, 3>;

Expected<TlsTexts> read_tls_files(const TlsFiles& files);

class TlsCopies {
 public:
  /// Fails unless the three fit together. Errors name the `originals`.
  static Expected<TlsCopies> make(const TlsTexts& texts, const TlsFiles& originals);
  /// Whether `files` came from `release`.
  static bool are_copies(const TlsFiles& files);

  TlsCopies(TlsCopies&& other) noexcept : descriptors_{std::exchange(other.descriptors_, none)} {}
  ~TlsCopies();

  /// Their paths, which stay valid until the process ends.
  TlsFiles release();
  /// Makes paths that came from `release` refer to these copies.
  void replace(const TlsFiles& released) const;

 private:
  using Descriptors = std::array<int, 3>;
  static constexpr Descriptors none{-1, -1, -1};

  TlsCopies() = default;
  [[nodiscard]] TlsFiles paths() const;

  Descriptors descriptors_ = none;
};

}  // namespace populace::cluster
