#include "bench/framework/runner.hpp"

namespace bench {

// Each is defined in one of the folders here.
void addCollisionRows(Rows& rows);
void addObjectRows(Rows& rows);

}  // namespace bench

int main(int count, char** words) {
    bench::Rows rows;
    bench::addCollisionRows(rows);
    bench::addObjectRows(rows);
    return bench::runRows(rows, {words + 1, words + count});
}
