#pragma once

#include <string>

#include "course/lessons/work_record.hpp"
#include "course/source/file_set.hpp"

namespace course {

// It exists only while work/ is being changed, and names the backup to return to.
fs::path unfinishedChangeFile(const Course& course);

// A learner's work/, held by one command at a time. Whatever is overwritten through it is first
// copied to backups/, and an interruption at any point loses nothing.
class Workspace {
public:
    // First rolls back a change that was cut short. Throws Error if there is no work/.
    explicit Workspace(const Course& course);

    const WorkRecord& record() const { return record_; }
    void saveRecord(const WorkRecord& record);

    // Every file, the record included, but nothing of a git repository's own.
    FileSet files() const;

    // These return the backup, as it should be shown.
    std::string replaceFile(const std::string& file, const std::string& contents,
                            const std::string& label);
    std::string replaceEverything(const FileSet& files, const std::string& label);
    std::string restore(const fs::path& backup, const std::string& label);

private:
    fs::path backUpEverything(const std::string& label) const;
    void makeEqualTo(const FileSet& wanted) const;
    void rollBackUnfinishedChange();

    const Course& course_;
    fs::path folder_;
    fs::path unfinished_;
    FileLock lock_;
    WorkRecord record_;
};

}  // namespace course
