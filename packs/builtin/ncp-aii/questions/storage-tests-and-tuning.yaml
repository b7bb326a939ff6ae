- id: store-cache
  objectives: [4.14]
  stem: >-
    A node with one 200 Gb/s storage link and 2 TB of memory reads a 100 GB test set over and over. The benchmark
    reports 70 GB/s. What should you do?
  choices:
    - wrong: Repeat the test for a longer time
      why: The data would stay cached throughout.
    - wrong: Record 70 GB/s as the node's baseline
      why: It is a measurement of memory.
    - wrong: Repeat the test with more parallel jobs
      why: They would read from the same cache.
    - right: Repeat the test with direct I/O
      why: The link carries 25 GB/s at most, so the page cache served these reads.
  source: fio HOWTO

- id: store-slowest-client
  objectives: [4.14]
  stem: >-
    In an IOR test, each of 32 clients writes 100 GB. Thirty-one finish in 10 seconds. The last has mounted the storage
    over its management port, and takes 80. What total rate does the test report, in GB/s?
  type: numeric
  value: 40
  tolerance: 0
  explanation: >-
    The test ends with its slowest client, so it is 3,200 GB in 80 seconds, although the storage took over 300 GB/s at
    first. A checkpoint waits in the same way, which is why each client is tested alone beforehand.

- id: store-tools
  objectives: [4.14]
  type: matching
  stem: Match each question with the tool that answers it.
  pairs:
    - left: What can one client read at a given block size and queue depth?
      right: fio
    - left: What bandwidth do 32 nodes reach together under MPI?
      right: IOR
    - left: How many files can be created in a second?
      right: mdtest
    - left: How fast does data go straight into GPU memory?
      right: gdsio
  explanation: >-
    Bandwidth from one client, bandwidth in total, metadata and the GPUDirect path are separate properties, and one
    result does not predict another.

- id: store-dd
  objectives: [4.14]
  stem: >-
    A single `dd` with direct I/O reads 1.2 GB/s from a parallel file system that is rated at 20 GB/s for one client.
    What is the best next step?
  choices:
    - wrong: Drop direct I/O and read the same file a second time
      why: That would measure the client's cache.
    - wrong: Open a case with the storage vendor for the shortfall
      why: The test has not yet asked the system for its rated load.
    - right: Test with many streams and requests in flight
      why: One request at a time is limited by latency, not by bandwidth.
    - wrong: Replace the cable on the client's storage port
      why: Nothing points to the link.
  source: fio HOWTO

- id: store-aggregate
  objectives: [4.14]
  reserved: true
  stem: |-
    IOR reads from the shared storage with direct I/O. Each client has a 200 Gb/s link.

    | Clients | 1 | 4 | 8 | 16 | 32 |
    | --- | --- | --- | --- | --- | --- |
    | Total GB/s | 22 | 88 | 172 | 180 | 179 |

    What limits the run with 32 clients?
  choices:
    - right: The storage servers or their uplinks
      why: The total is level from eight clients on, so the limit is in something that they share.
    - wrong: The link of each client
      why: Each gets under 6 GB/s of the 25 that its link carries.
    - wrong: The number of requests in flight on each client
      why: The same settings gave 22 GB/s on one client.
    - wrong: The page cache of the clients
      why: Direct I/O bypasses it, and a cache would raise the figure.

- id: store-small-files
  objectives: [4.14]
  reserved: true
  stem: >-
    Storage passed an acceptance test of 1 MiB sequential reads from all its clients. The first real job reads 40
    million files of 20 KB in random order, and crawls. Which two tests would have predicted this? Choose two.
  choices:
    - right: fio with `--rw=randread --bs=20k`
      why: It measures operations a second at the size that the job uses.
    - wrong: gdsio with `-x 0` and 1 MiB transfers
      why: It tests the path into GPU memory, not the opening of files.
    - wrong: fio with `--rw=read --bs=1M` and a greater `--iodepth`
      why: More large requests in flight say nothing about small ones.
    - right: mdtest from many clients
      why: Each file has to be looked up and opened.
    - wrong: IOR with `-F -C -t 1m`, one file for each process
      why: That is still a streaming test of a few large files.

- id: tune-shards
  objectives: [5.5]
  stem: >-
    GPUs wait for data while a job reads millions of small images. The storage network is nearly idle, and the metadata
    servers are saturated. Which change helps most?
  choices:
    - wrong: Stripe each image over all the targets
      why: That adds work for every small file.
    - right: Pack the images into large shards
      why: Far fewer files have to be opened, and reads become sequential.
    - wrong: Add a second storage link to each node
      why: The first is nearly idle.
    - wrong: Raise the MTU of the storage network
      why: The limit is in file operations, not in packets.

- id: tune-nconnect
  objectives: [5.5]
  stem: >-
    An NFS client on a 200 Gb/s link levels off at 2.5 GB/s over TCP, however many readers run. One of its cores is
    saturated, the server is lightly loaded, and there is one connection between them. What should you try?
  choices:
    - wrong: Mounting with `noac`
      why: That adds attribute requests, and slows the client.
    - wrong: Mounting with `soft`
      why: That changes what happens on a timeout.
    - wrong: Mounting with `rsize=32768`
      why: Smaller requests add overhead.
    - right: Mounting with `nconnect=8`
      why: Several connections spread the work over more cores.
  source: nfs(5) manual page, Debian 12

- id: tune-stripe
  objectives: [5.5]
  stem: >-
    A 4 TB file on Lustre has a stripe count of 1, and all the nodes read it at the speed of one storage target. You run
    `lfs setstripe -c 16` on its directory, and nothing improves. Why not?
  choices:
    - wrong: Striping speeds up writes, and has no effect on reads of a file
      why: It spreads both.
    - right: The existing file keeps its layout until it is rewritten or migrated
      why: A directory's setting applies to files that are created afterwards.
    - wrong: The clients keep the old layout until the file system is remounted
      why: The file's data really is on one target.
    - wrong: The stripe count has to equal the number of nodes that read the file
      why: There is no such rule.

- id: tune-epochs
  objectives: [5.5]
  reserved: true
  stem: >-
    Many DGX nodes train for 90 epochs on the same 6 TB dataset from a saturated NFS server. Each node has 2 TB of
    memory and 30 TB of unused local NVMe. Which change removes the most load from the server?
  choices:
    - right: Cache the dataset on each node's local NVMe
      why: It fits, so each node reads it over the network only once.
    - wrong: Double the data loader's workers on each node
      why: The same bytes would be requested, with more contention.
    - wrong: Raise `nconnect` on each node's NFS mount
      why: More connections ask still more of a saturated server.
    - wrong: Rely on each node's page cache to hold the dataset
      why: It is three times the size of memory.
  source: DGX Best Practices, Storage
