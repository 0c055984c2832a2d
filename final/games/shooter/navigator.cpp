#include "messages.hpp"
#include "scenes.hpp"

namespace shooter {

void Navigator::start() {
    events().listen<PlayChosen>(*this,
                                [this](const PlayChosen& /*choice*/) { goTo<Play>(scenes()); });
    events().listen<TitleChosen>(*this,
                                 [this](const TitleChosen& /*choice*/) { goTo<Title>(scenes()); });
    events().listen<QuitChosen>(*this,
                                [this](const QuitChosen& /*choice*/) { context().host.quit(); });
}

}  // namespace shooter
