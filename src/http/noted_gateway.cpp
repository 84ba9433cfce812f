#include "src/http/noted_gateway.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "src/web/notebook.hpp"

namespace populace {
namespace {

class NotingPort final : public ServicePort {
 public:
  NotingPort(Gateway& gateway, Notebook& notebook, Receiver receiver)
      : notebook_{&notebook},
        port_{gateway.open([this, receiver = std::move(receiver)](FromService message) {
          if (const auto* reply = std::get_if<Reply>(&message)) {
            note_answer(*reply);
          }
          receiver(std::move(message));
        })} {}

  void send(ToService message) override {
    std::visit([this](const auto& some) { note(some); }, message);
    port_->send(std::move(message));
  }

 private:
  void note(const Call& call) {
    if (Notes::care_for(call.command)) {
      const std::scoped_lock lock{mutex_};
      unanswered_.emplace(call.id, call.command);
    }
  }

  void note_answer(const Reply& reply) {
    const std::scoped_lock lock{mutex_};
    if (const auto call = unanswered_.extract(reply.id)) {
      notebook_->with([&](Notes& notes) { notes.hear(call.mapped(), reply.outcome); });
    }
  }

  void note(const Subscribe& /*subscription*/) {}

  void note(const ConnectWorld& connect) {
    const std::scoped_lock lock{mutex_};
    zones_ = connect.zones;
  }

  void note(const Attach& attach) {
    const std::scoped_lock lock{mutex_};
    notebook_->with([&](Notes& notes) {
      // A game that has started anew has lost its players.
      if (notes.incarnations.insert(attach.incarnation).second) {
        notes.forget_players(zones_);
      }
      notes.hear(attach);
    });
  }

  void note(const WorldReport& report) {
    notebook_->with([&](Notes& notes) {
      for (const auto& notice : report.notices) {
        if (const auto* update = std::get_if<UpdateEntity>(&notice)) {
          notes.hear(*update);
        }
      }
    });
  }

  Notebook* notebook_;
  std::mutex mutex_;
  std::map<CallId, Command> unanswered_;
  std::optional<std::vector<std::string>> zones_;  ///< of the world at this port
  std::unique_ptr<ServicePort> port_;
};

class NotingGateway final : public Gateway {
 public:
  NotingGateway(std::unique_ptr<Gateway> gateway, std::shared_ptr<Notebook> notebook)
      : notebook_{std::move(notebook)}, gateway_{std::move(gateway)} {}

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    return std::make_unique<NotingPort>(*gateway_, *notebook_, std::move(receiver));
  }

  [[nodiscard]] bool is_running() const override { return gateway_->is_running(); }
  [[nodiscard]] bool is_in_touch() const override { return gateway_->is_in_touch(); }
  [[nodiscard]] std::size_t running_actors() override { return gateway_->running_actors(); }

 private:
  std::shared_ptr<Notebook> notebook_;
  std::unique_ptr<Gateway> gateway_;
};

}  // namespace

std::unique_ptr<Gateway> noted_gateway(std::unique_ptr<Gateway> gateway,
                                       std::shared_ptr<Notebook> notebook) {
  return std::make_unique<NotingGateway>(std::move(gateway), std::move(notebook));
}

}  // namespace populace
