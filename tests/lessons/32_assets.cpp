#include <atomic>
#include <fstream>
#include <future>
#include <thread>

#include "harness/world.hpp"
#include "platform/files.hpp"
#include "platform/image_file.hpp"
#include "platform/temporary_folder.hpp"

namespace lesson32 {

using namespace engine;
using namespace harness;

// Lets one thread wait for another. It gives up in the end, so that wrong code fails, not hangs.
class Signal {
public:
    void raise() { promise_.set_value(); }
    bool arrives() const {
        return future_.wait_for(std::chrono::seconds(4)) == std::future_status::ready;
    }

private:
    std::promise<void> promise_{};
    std::shared_future<void> future_ = promise_.get_future();
};

// What the loader of ".txt" files shares with a test. It outlives the world, and so the thread.
struct Shelf {
    platform::TemporaryFolder folder{};
    std::atomic<int> reads = 0;
    Signal gate{};  // a file that says "slow" does not finish until this is raised
    std::thread::id mainThread = std::this_thread::get_id();

    std::string read(const std::filesystem::path& file) {
        ++reads;
        std::string text = platform::readFile(file, 100);
        if (text == "broken") {
            throw std::runtime_error("it makes no sense");
        }
        if (text == "slow" && std::this_thread::get_id() != mainThread) {
            gate.arrives();
        }
        return text;
    }

    std::string write(const std::string& name, const std::string& text) const {
        std::ofstream(folder.path() / name) << text;
        return folder.path() / name;
    }
};

struct Library : Shelf, World {
    Assets& assets = context().assets;
    std::vector<Log> reports{};  // the errors of each call of `onDone`

    Library() {
        host().setMustRepeat(false);
        assets.setLoader(".txt", [this](const std::filesystem::path& file) { return read(file); });
    }

    AssetBatch& addBatch(const std::vector<std::string>& files) {
        return spawn<AssetBatch>(
            AssetBatchOptions{files, [this](const Log& errors) { reports.push_back(errors); }});
    }

    // Files load in order, so once one more has, all that were asked for before it have.
    void letLoadsFinish() {
        assets.forget(write("last.txt", "last"));
        finish(assets.request(write("last.txt", "last")));
    }

    static void finish(const Loading& loading) {
        INFO("the background thread should have finished this file");
        REQUIRE(loading.wait_for(std::chrono::seconds(4)) == std::future_status::ready);
    }
};

TEST_CASE("jobs run in order on another thread",
          "[day32][points:2][fn:WorkQueue::add][fn:WorkQueue::work]") {
    std::vector<int> order;
    std::thread::id worker;
    std::array<Signal, 3> done;
    WorkQueue queue;
    INFO("a worker that has gone to sleep must be woken for each new job");
    for (int round = 0; round < 3; ++round) {
        queue.add([&order, round] { order.push_back(2 * round); });
        queue.add([&, round] {
            order.push_back(2 * round + 1);
            worker = std::this_thread::get_id();
            done[round].raise();
        });
        REQUIRE(done[round].arrives());
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    CHECK(order == std::vector{0, 1, 2, 3, 4, 5});
    CHECK(worker != std::this_thread::get_id());
}

TEST_CASE("a job can be added while another is running", "[day32][points:2][fn:WorkQueue::work]") {
    const std::thread::id mainThread = std::this_thread::get_id();
    Signal began;
    Signal added;
    Signal ended;
    bool sawTheAdding = false;
    WorkQueue queue;
    queue.add([&] {
        began.raise();
        sawTheAdding = std::this_thread::get_id() != mainThread && added.arrives();
    });
    REQUIRE(began.arrives());
    queue.add([&] { ended.raise(); });
    added.raise();
    REQUIRE(ended.arrives());
    INFO("the worker must let go of the mutex while it runs a job, or the game would freeze");
    CHECK(sawTheAdding);
}

TEST_CASE("closing a queue drops the jobs that have not begun",
          "[day32][points:1][fn:WorkQueue::work]") {
    constexpr int jobCount = 400;
    std::atomic<int> ran = 0;
    Signal began;
    {
        WorkQueue queue;
        queue.add([&] { began.raise(); });
        REQUIRE(began.arrives());
        for (int index = 0; index < jobCount; ++index) {
            queue.add([&] {
                std::this_thread::sleep_for(std::chrono::milliseconds(2));
                ++ran;
            });
        }
    }
    INFO("quitting should not wait for every file that was ever asked for");
    CHECK(ran < jobCount);
}

TEST_CASE("a file is read once however often and however it is named",
          "[day32][points:2][fn:Assets::request]") {
    Library library;
    const std::string file = library.write("a.txt", "slow");
    library.assets.request(file);
    library.assets.request(file);
    library.gate.raise();
    Library::finish(library.assets.request(library.folder.path() / "." / "a.txt"));
    INFO("asking again, during the load or after it, should give the same load");
    CHECK(library.assets.get<std::string>(file) == "slow");
    CHECK(library.reads == 1);

    library.assets.forget(file);
    CHECK(library.assets.get<std::string>(library.write("a.txt", "new")) == "new");
    CHECK(library.assets.get<std::string>(library.write("b.txt", "other")) == "other");
}

TEST_CASE("asking for a file never waits for it", "[day32][points:1][fn:Assets::request]") {
    Library library;
    const std::string file = library.write("a.txt", "slow");
    library.assets.request(file);
    INFO("the file is still being read, so look with isReady before calling get");
    CHECK_FALSE(isReady(library.assets.request(file)));
    library.gate.raise();
}

TEST_CASE("a file that failed is tried again and then kept",
          "[day32][points:1][fn:Assets::request]") {
    Library library;
    const Loading first = library.assets.request(library.write("a.txt", "broken"));
    Library::finish(first);
    CHECK(mentions(first.get().error, "a.txt: it makes no sense"));
    const std::string file = library.write("a.txt", "mended");
    CHECK(library.assets.get<std::string>(file) == "mended");
    CHECK(library.assets.get<std::string>(file) == "mended");
    CHECK(library.reads == 2);
}

TEST_CASE("a batch reports its progress while frames go on",
          "[day32][points:2][fn:AssetBatch::progress][fn:AssetBatch::collect]") {
    Library library;
    const std::string quick = library.write("a.txt", "quick");
    Library::finish(library.assets.request(quick));
    const AssetBatch& batch =
        library.addBatch({quick, library.write("b.txt", "slow"), library.write("c.txt", "c"),
                          library.write("d.txt", "d")});
    CHECK(batch.progress() == about(0));
    library.step(3);
    INFO("one file of four is ready, and the second is holding up the rest");
    CHECK(batch.progress() == about(0.25));
    CHECK_FALSE(batch.isDone());
    CHECK(library.reports.empty());

    library.gate.raise();
    library.letLoadsFinish();
    library.step();
    CHECK(batch.progress() == about(1));
    CHECK(batch.isDone());
    library.step(3);
    CHECK(library.reports == std::vector<Log>{{}});
}

TEST_CASE("missing and broken files name themselves and the batch still ends",
          "[day32][points:2][fn:AssetBatch::collect]") {
    Library library;
    library.addBatch({"missing.png", library.write("good.txt", "good"),
                      library.write("bad.png", "not a picture"), library.write("odd.xyz", "?")});
    library.step();
    library.letLoadsFinish();
    library.step(2);
    INFO("onDone should be called once, with an error for each of the three bad files");
    REQUIRE(library.reports.size() == 1);
    REQUIRE(library.reports[0].size() == 3);
    CHECK(mentions(library.reports[0][0], "missing.png: no such file"));
    CHECK(mentions(library.reports[0][1], "bad.png: cannot read"));
    CHECK(mentions(library.reports[0][2], "odd.xyz: there is no loader"));
}

TEST_CASE("an empty batch is done at once and needs no callback",
          "[day32][points:1][fn:AssetBatch::progress]") {
    Library library;
    const AssetBatch& batch = library.spawn<AssetBatch>(AssetBatchOptions{});
    library.step();
    INFO("0 files out of 0 is all of them, not NaN");
    CHECK(batch.progress() == about(1));
    CHECK(batch.isDone());
}

TEST_CASE("in a replay a batch takes exactly one file a frame",
          "[day32][points:1][fn:AssetBatch::collect]") {
    Library library;
    library.host().setMustRepeat(true);
    const std::string file = library.write("a.txt", "a");
    Library::finish(library.assets.request(file));
    const AssetBatch& batch = library.addBatch({file, file, file});
    library.step(2);
    INFO("all three are ready, but collect was allowed only one each time");
    CHECK(batch.progress() == about(2.0 / 3));
    library.step();
    CHECK(library.reports.size() == 1);
}

TEST_CASE("leaving a scene in mid-load is safe and calls nothing", "[day32]") {
    Library library;
    const std::string file = library.write("a.txt", "slow");
    library.addBatch({file, library.write("b.txt", "b")});
    library.step();
    library.reports.clear();
    library.context().scenes.reload();
    library.step();
    library.gate.raise();
    library.letLoadsFinish();
    library.step(2);
    CHECK(library.reports.empty());
    CHECK(library.assets.get<std::string>(file) == "slow");
}

TEST_CASE("a loaded image is uploaded once by the frame that follows", "[day32]") {
    struct CountingCanvas : platform::RecordingCanvas {
        Log uploads{};
        void upload(const Image& image) override { uploads.push_back(image.name()); }
    };
    Library library;
    const std::string file = library.folder.path() / "Dot.PNG";
    platform::savePng({"", 1, 1, {Color("gold")}}, file);
    Library::finish(library.assets.request(file));
    CountingCanvas canvas;
    library.engine().runFrame({}, canvas);
    library.engine().runFrame({}, canvas);
    CHECK(canvas.uploads == Log{"Dot.PNG"});
    CHECK(library.assets.get<Image>(file).width() == 1);
    CHECK(mentions(errorFrom([&] { library.assets.get<Sound>(file); }), "not the kind of asset"));
}

TEST_CASE("asking for a file that failed to load throws its error", "[day32]") {
    Library library;
    const std::string file = library.write("a.txt", "broken");
    CHECK(mentions(errorFrom([&] { library.assets.get<std::string>(file); }), "makes no sense"));
    const std::string tune = library.write("tune.wav", "not a sound");
    CHECK_FALSE(mentions(errorFrom([&] { library.assets.get<Sound>(tune); }), "no loader"));
}

}  // namespace lesson32
