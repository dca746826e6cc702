#include "base/os/files.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* ---- Names ---- */

char *skrov_os_use_slashes(char *path)
{
    return path;
}

char *skrov_os_import_path(const char *path)
{
    return g_strdup(path);
}

char *skrov_os_export_path(const char *path)
{
    return g_strdup(path);
}

bool skrov_os_names_equal(const char *a, const char *b)
{
    return g_str_equal(a, b);
}

char *skrov_os_real_path(const char *path)
{
    return realpath(path, NULL);
}

char *skrov_os_read_link(const char *path)
{
    return g_file_read_link(path, NULL);
}

/* ---- Looking ---- */

static uint64_t to_nanoseconds(struct timespec time)
{
    return (uint64_t)time.tv_sec * 1000000000 + time.tv_nsec;
}

SkrovFileStatus skrov_os_get_status(const char *path)
{
    struct stat status;
    if (stat(path, &status) != 0)
        return (SkrovFileStatus){0};
    return (SkrovFileStatus){
        .type = S_ISREG(status.st_mode)   ? SKROV_FILE_PLAIN
                : S_ISDIR(status.st_mode) ? SKROV_FILE_FOLDER
                                          : SKROV_FILE_DEVICE,
        .inode = status.st_ino,
        .size = status.st_size,
        .modified_ns = to_nanoseconds(status.st_mtim),
        .changed_ns = to_nanoseconds(status.st_ctim),
    };
}

static bool have_one_inode(const struct stat *a, const struct stat *b)
{
    return a->st_dev == b->st_dev && a->st_ino == b->st_ino;
}

bool skrov_os_same_file(const char *a, const char *b)
{
    struct stat first;
    struct stat second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && have_one_inode(&first, &second);
}

bool skrov_os_has_name(FILE *file, const char *path)
{
    struct stat held;
    struct stat named;
    return fstat(fileno(file), &held) == 0 && lstat(path, &named) == 0 &&
           have_one_inode(&held, &named);
}

struct SkrovListing {
    GDir *folder; /* NULL if it cannot be read */
};

SkrovListing *skrov_listing_new(const char *folder)
{
    return g_memdup2(&(SkrovListing){g_dir_open(folder, 0, NULL)}, sizeof(SkrovListing));
}

const char *skrov_listing_next(SkrovListing *listing)
{
    return listing->folder ? g_dir_read_name(listing->folder) : NULL;
}

void skrov_listing_free(SkrovListing *listing)
{
    g_clear_pointer(&listing->folder, g_dir_close);
    g_free(listing);
}

/* ---- Opening ---- */

FILE *skrov_os_open(const char *path, SkrovOpenMode mode)
{
    static const struct {
        int flags;
        const char *stream;
    } modes[] = {
        [SKROV_OPEN_READ] = {O_RDONLY, "r"},
        [SKROV_OPEN_PROBE] = {O_RDONLY | O_NOFOLLOW | O_NONBLOCK, "r"},
        [SKROV_OPEN_NEW] = {O_WRONLY | O_CREAT | O_EXCL, "w"},
        [SKROV_OPEN_APPEND] = {O_WRONLY | O_CREAT | O_APPEND, "a"},
    };
    /* Opened anew, a file that it is redirected to would have a second position to write at. */
    int descriptor = mode == SKROV_OPEN_APPEND && g_str_equal(path, "/dev/stdout")
                         ? fcntl(STDOUT_FILENO, F_DUPFD_CLOEXEC, 0)
                         : open(path, modes[mode].flags | O_CLOEXEC, 0666);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, modes[mode].stream) : NULL;
    if (descriptor >= 0 && !file)
        close(descriptor);
    return file;
}

FILE *skrov_os_open_bytes(GBytes *bytes)
{
    return fmemopen((void *)g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes), "r");
}

bool skrov_memory_file_open(SkrovMemoryFile *memory)
{
    memory->file = open_memstream(&memory->data, &memory->size);
    return memory->file != NULL;
}

GBytes *skrov_memory_file_close(SkrovMemoryFile *memory)
{
    (void)fclose(memory->file);
    return g_bytes_new_with_free_func(memory->data, memory->size, free, memory->data);
}

/* ---- Changing ---- */

bool skrov_os_may_replace(const char *path)
{
    /* A rename would replace even a file that its owner has made read-only. */
    return access(path, W_OK) == 0 || errno == ENOENT;
}

bool skrov_os_rename(const char *from, const char *to)
{
    return rename(from, to) == 0;
}

bool skrov_os_remove(const char *path)
{
    return unlink(path) == 0;
}

bool skrov_os_remove_folder(const char *folder)
{
    return rmdir(folder) == 0;
}

bool skrov_os_make_folders(const char *folder, int mode)
{
    return g_mkdir_with_parents(folder, mode) == 0;
}

bool skrov_os_sync_file(FILE *file)
{
    return fsync(fileno(file)) == 0;
}

void skrov_os_sync_folder(const char *folder)
{
    int descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (descriptor >= 0) {
        fsync(descriptor);
        close(descriptor);
    }
}

const char *skrov_os_describe_error(int number)
{
    return g_strerror(number);
}
