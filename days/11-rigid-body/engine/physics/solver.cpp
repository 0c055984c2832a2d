#include "engine/physics/solver.hpp"

#include "engine/physics/response.hpp"

namespace engine {
namespace {

constexpr int solverPasses = 8;

void repeatOver(std::span<Contact> contacts, void (*solve)(Contact&)) {
    for (int pass = 0; pass < solverPasses; ++pass) {
        for (Contact& contact : contacts) {
            solve(contact);
        }
    }
}

void prepareContact(Contact& contact) {
    contact.share = contact.firstBody == nullptr ? 0 : contact.secondBody == nullptr ? 1 : 0.5F;
}

}  // namespace

void solveContacts(std::span<Contact> contacts) {
    for (Contact& contact : contacts) {
        prepareContact(contact);
    }
    repeatOver(contacts, [](Contact& contact) { pushApart(contact); });
    repeatOver(contacts, stopApproach);
}

}  // namespace engine
