#include "src/http/recording_gateway.hpp"

#include <map>
#include <mutex>
#include <utility>

#include "src/web/read_model.hpp"

namespace populace {
namespace {

class RecordingPort final : public ServicePort {
 public:
  RecordingPort(Gateway& gateway, SharedReadModel& shared_model, Receiver receiver)
      : shared_model_{&shared_model},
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
    if (ReadModel::records_command(call.command)) {
      const std::scoped_lock lock{mutex_};
      unanswered_.emplace(call.id, call.command);
    }
  }

  void note_answer(const Reply& reply) {
    const std::scoped_lock lock{mutex_};
    if (const auto call = unanswered_.extract(reply.id)) {
      shared_model_->with([&](ReadModel& model) {
        model.hear(call.mapped(), reply.outcome);
        if (auto milestone = milestone_of(call.mapped(), reply.outcome, now())) {
          model.history.mark(*std::move(milestone));
        }
      });
    }
  }

  void note(const Subscribe& /*subscription*/) {}
  void note(const WorldReport& /*report*/) {}

  void note(const ConnectWorld& connect) {
    const std::scoped_lock lock{mutex_};
    zones_ = connect.zones;
  }

  void note(const Attach& attach) {
    const std::scoped_lock lock{mutex_};
    shared_model_->with([&](ReadModel& model) {
      // A game that has started anew has lost its players.
      if (model.note_incarnation(attach.incarnation)) {
        model.forget_players(zones_);
      }
      model.hear(attach);
    });
  }

  SharedReadModel* shared_model_;
  std::mutex mutex_;
  std::map<CallId, Command> unanswered_;
  std::optional<std::vector<std::string>> zones_;  ///< of the world at this port
  std::unique_ptr<ServicePort> port_;
};

class RecordingGateway final : public Gateway {
 public:
  RecordingGateway(std::unique_ptr<Gateway> gateway, std::shared_ptr<SharedReadModel> shared_model)
      : shared_model_{std::move(shared_model)}, gateway_{std::move(gateway)} {}

  std::unique_ptr<ServicePort> open(ServicePort::Receiver receiver) override {
    return std::make_unique<RecordingPort>(*gateway_, *shared_model_, std::move(receiver));
  }

  [[nodiscard]] bool is_running() const override { return gateway_->is_running(); }
  [[nodiscard]] bool is_in_touch() const override { return gateway_->is_in_touch(); }
  [[nodiscard]] std::size_t running_actors() override { return gateway_->running_actors(); }

 private:
  std::shared_ptr<SharedReadModel> shared_model_;
  std::unique_ptr<Gateway> gateway_;
};

}  // namespace

std::unique_ptr<Gateway> recording_gateway(std::unique_ptr<Gateway> gateway,
                                           std::shared_ptr<SharedReadModel> shared_model) {
  return std::make_unique<RecordingGateway>(std::move(gateway), std::move(shared_model));
}

}  // namespace populace
