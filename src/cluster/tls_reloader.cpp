#include "src/cluster/tls_reloader.hpp"

#include <memory>
#include <utility>

#include "src/cluster/network.hpp"
#include "src/cluster/periodic.hpp"
#include "src/cluster/tls_files.hpp"

namespace populace::cluster {
namespace {

class TlsReloader {
 public:
  TlsReloader(TlsFiles files, TlsFiles in_use)
      : files_{std::move(files)},
        in_use_{std::move(in_use)},
        texts_in_use_{read_tls_files(in_use_).value_or(TlsTexts{})} {}

  void operator()(const Self& self) {
    const auto done =
        read_tls_files(files_).and_then([&](const TlsTexts& texts) { return use(self, texts); });
    const auto problem = done ? "" : done.error().message;
    if (std::exchange(last_problem_, problem) != problem && !done) {
      self.log().warn("the node keeps the TLS files that it last read: " + problem);
    }
  }

 private:
  Expected<void> use(const Self& self, const TlsTexts& texts) {
    if (texts == texts_in_use_) {
      return {};
    }
    return TlsCopies::make(texts, files_).map([&](TlsCopies&& made) {
      texts_in_use_ = texts;
      // On the thread that accepts connections, so that none sees only half of the change.
      run_on_io_thread(self.system(), [copies = std::make_shared<TlsCopies>(std::move(made)),
                                       in_use = in_use_, log = self.log()] {
        copies->replace(in_use);
        log.info("new connections use the changed TLS files");
      });
    });
  }

  TlsFiles files_;
  TlsFiles in_use_;
  TlsTexts texts_in_use_;
  std::string last_problem_;
};

}  // namespace

caf::actor spawn_tls_reloader(const Self& parent, const TlsFiles& files, Duration interval) {
  const auto in_use = tls_files_of(parent.system().config());
  return TlsCopies::are_copies(in_use)
             ? spawn_periodic(parent, interval, TlsReloader{files, in_use}, Launch::on_own_thread)
             : caf::actor{};
}

}  // namespace populace::cluster
