#include "bench/framework/runner.hpp"

namespace bench {

// Each is defined in one of the folders here.
void addCheckRows(Rows& rows);
void addGradeRows(Rows& rows);
void addCollisionRows(Rows& rows);
void addDrawingRows(Rows& rows);
void addObjectRows(Rows& rows);
void addParticleAndSceneRows(Rows& rows);
void addSteeringRows(Rows& rows);
void addMapRows(Rows& rows);

}  // namespace bench

int main(int count, char** words) {
    bench::Rows rows;
    bench::addCollisionRows(rows);
    bench::addDrawingRows(rows);
    bench::addObjectRows(rows);
    bench::addMapRows(rows);
    bench::addParticleAndSceneRows(rows);
    bench::addCheckRows(rows);
    bench::addGradeRows(rows);
    bench::addSteeringRows(rows);
    return bench::runRows(rows, {words + 1, words + count});
}
