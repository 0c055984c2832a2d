#include "harness/picture.hpp"

namespace harness {

PictureKeeper pictureKeeper = nullptr;

void keepPicture(const platform::RecordingCanvas& canvas) {
    if (pictureKeeper != nullptr) {
        pictureKeeper(canvas);
    }
}

}  // namespace harness
