/* A transaction that is too long for a frame.
 *
 * The job has the folder and the lock, and may put, move and remove files. What the store holds in
 * memory stays the main thread's, which goes on reading it. Any other transaction waits for this
 * one to end, as it would for another copy's, and store_refresh has nothing to take in. */
#ifndef CORE_STORE_STORE_JOB_H
#define CORE_STORE_STORE_JOB_H

#include "core/job/job.h"
#include "core/store/store.h"

/* Takes over the transaction that is open, which must be the outermost. The job does the work, and
 * then the writes of its commit, which set the progress. Stop it only if it changes nothing. */
struct store_job *store_job_start(struct store *store, job_step *work, void *context);

/* Borrowed. */
struct job *store_job_job(const struct store_job *job);

/* Whether it is done, in which case this commits, and so unlocks the folder. */
bool store_job_poll(struct store_job *job);

/* Waits for the job, frees it, and answers as store_commit does. Accepts NULL. */
bool store_job_end(struct store_job *job, struct error *error);

/* For store_begin: waits for the store's job, and commits. Its owner hears the outcome later. */
void store_job_settle(struct store *store);

#endif
