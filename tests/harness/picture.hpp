#pragma once

#include "platform/recording_canvas.hpp"

namespace harness {

// Fixtures call this after each draw. It does nothing unless `./course check` has asked for the
// pictures of a failing test.
void keepPicture(const platform::RecordingCanvas& canvas);

// What `keepPicture` calls, if anything. Only the runner sets it.
using PictureKeeper = void (*)(const platform::RecordingCanvas&);
extern PictureKeeper pictureKeeper;

}  // namespace harness
