- id: roce-lat-pick-adapter
  objectives: [5.3]
  stem: |
    `nvidia-smi topo -m` shows this row (illustrative):

    | | NIC0 | NIC1 | NIC2 | NIC3 |
    | --- | --- | --- | --- | --- |
    | GPU2 | SYS | NODE | PXB | PHB |

    Which adapter gives GPU2 the most direct path for GPUDirect RDMA?
  choices:
    - right: NIC2
      why: "`PXB` crosses only PCIe bridges, and stays out of the CPU."
    - wrong: NIC3
      why: "`PHB` passes through the CPU's host bridge."
    - wrong: NIC1
      why: "`NODE` crosses between host bridges inside the CPU."
    - wrong: NIC0
      why: "`SYS` crosses between sockets, which is the longest path."
  source: NCCL user guide, Performance and tuning

- id: roce-lat-pcie-gen4
  objectives: [5.3]
  stem: |
    A 400 Gb/s adapter reaches a steady 215 Gb/s with every peer. Its Ethernet link is at 400G with no errors, and
    `lspci` shows this (illustrative):

    ```text
    LnkCap: Speed 32GT/s, Width x16
    LnkSta: Speed 16GT/s (downgraded), Width x16
    ```

    What should you investigate?
  choices:
    - wrong: The number of lanes that are wired to the slot
      why: All 16 lanes are in use. It is the speed that is low.
    - right: The slot's generation, its riser and its BIOS setting
      why: The link is at Gen4, which carries 252 Gb/s before overhead.
    - wrong: The number of queue pairs that the test uses
      why: More queue pairs can't exceed the PCIe link.
    - wrong: The speed of the uplinks between the leaf and the spines
      why: It happens with every peer, and the PCIe link explains it.

- id: roce-lat-acs
  objectives: [5.3]
  stem: >-
    On a bare-metal server, `ib_write_bw` reaches line rate from host memory, but a third of that with `--use_cuda`. The
    GPU and the adapter are `PIX`, and both PCIe links are at full speed and width. The BIOS was recently reset. What
    should you check?
  choices:
    - wrong: Whether PFC is on for the RoCE priority
      why: The same fabric carries the host-memory test at line rate.
    - wrong: Whether GPUDirect RDMA support is installed at all
      why: Without it the test could not register GPU memory, and would not run.
    - right: Whether ACS is on in the PCIe switch
      why: ACS sends peer-to-peer traffic through the root complex, and a BIOS reset can turn it back on.
    - wrong: Whether the GPU's NVLinks are all up
      why: This test does not use NVLink.
  source: NCCL user guide, GPU troubleshooting

- id: roce-lat-two-latencies
  objectives: [5.3]
  stem: >-
    On an idle two-socket server, repeated runs of `ib_write_lat` to the same peer on the same leaf give a median of
    either 2.1 or 2.7 µs. Each run is steady in itself. What would most likely make the runs agree?
  choices:
    - wrong: Raising the number of iterations in each run
      why: Each run is already steady. The difference is between runs.
    - wrong: Lowering the ECN thresholds on the leaf
      why: An idle path has no queue to mark.
    - wrong: Turning on adaptive routing on the leaf
      why: There is only one path between two hosts on a leaf.
    - right: Pinning the test to cores of the adapter's NUMA node
      why: Runs that land on the other socket pay for the link between the sockets on every message.
  source: NCCL user guide, Performance and tuning

- id: roce-lat-read-or-write
  objectives: [5.3]
  stem: >-
    Between two idle servers, `ib_write_lat` from host memory gives 2.2 µs, and `ib_read_lat --use_cuda=0` gives 4.6 µs.
    A colleague reports that GPU memory doubles the latency. Which further test gives a fair comparison?
  choices:
    - wrong: "`ib_write_bw` from GPU memory, at the same size"
      why: That reports a rate, with many messages in flight at once.
    - right: "`ib_read_lat` with its buffer in host memory"
      why: A read test reports the whole round trip, and a write test half of one. Change only the memory.
    - wrong: "`ib_write_lat` again, with many more iterations"
      why: That steadies a figure which still measures something else.
    - wrong: "`ib_read_lat` from GPU memory, with large messages"
      why: Those measure the time to send the bytes, and not the fixed delay.

- id: roce-lat-compat-mode
  objectives: [5.3]
  stem: >-
    An application reads through cuFile without errors, but its throughput and CPU load are the same as when it copied
    through host memory. How can you best find out whether it is using the direct path?
  choices:
    - right: Turn off `allow_compat_mode` and run it again
      why: If it was falling back to host memory, the reads now fail instead.
    - wrong: Confirm that the data in GPU memory is correct
      why: It is correct on either path.
    - wrong: Run `ib_write_bw --use_cuda` to another server
      why: That tests GPUDirect RDMA, not this file system's support for GDS.
    - wrong: Check that the application is linked with the cuFile library
      why: It is, and cuFile itself makes the fallback.
  source: GPUDirect Storage Parameters

- id: roce-lat-segments
  objectives: [5.3]
  type: matching
  stem: Match each test to the path that it measures.
  pairs:
    - left: "`nvbandwidth` on one server"
      right: GPU to GPU, and GPU to host memory
    - left: "`ib_write_lat` with default options"
      right: Host memory to remote host memory
    - left: "`ib_write_bw --use_cuda` at both ends"
      right: GPU memory to remote GPU memory
    - left: "`gdsio -x 0`"
      right: Storage directly to GPU memory
    - left: "`gdsio -x 1`"
      right: Storage to host memory
  explanation: >-
    Each test covers a different part of the path, so the first one that departs from its baseline locates the fault.

- id: roce-lat-small-sizes
  objectives: [5.3]
  stem: >-
    After a change, `all_reduce_perf` across 16 servers shows the same bus bandwidth at 8 GB as before, but the time at
    8 bytes has doubled. Which two causes fit? Select two.
  choices:
    - wrong: The links now run at half their speed
      why: Eight bytes take almost no time to send at either speed, and the large sizes would suffer.
    - right: The CPUs now use a power-saving profile
      why: Slow or sleeping cores add a fixed delay to each operation, which large transfers hide.
    - wrong: Half of the adapters are no longer in use
      why: That would cut the bandwidth at large sizes.
    - right: The ranks are no longer pinned near their GPUs and adapters
      why: That adds delay to the control work, while the bulk data still goes directly.
    - wrong: An adapter's PCIe link has dropped to x8
      why: That would also show at large sizes, and barely at 8 bytes.
  source: nccl-tests, Performance reported by NCCL tests

- id: roce-lat-gpu-write-lat
  objectives: [5.3]
  stem: >-
    `ib_write_bw --use_cuda=0` runs at line rate, but `ib_write_lat --use_cuda=0` refuses to start on the same hosts.
    How can you measure latency to GPU memory?
  choices:
    - wrong: Load `nvidia-peermem`, then try again
      why: The bandwidth test shows that GPU memory can already be registered.
    - wrong: Drop `--use_cuda`, as the result is the same
      why: That measures host memory and leaves out the path in question.
    - right: Use `ib_read_lat` with the same option
      why: >-
        The plain write test has the CPU watch the buffer, which it can't do in GPU memory. A read reports a completion
        instead.
    - wrong: Divide the message size by the bandwidth
      why: That gives the time to send the bytes, not the path's fixed delay.
  source: perftest, README and source

- id: roce-lat-nfs-tcp
  objectives: [5.3]
  stem: >-
    One server reads training data from NFS over a RoCE storage network with higher latency and far more CPU load than
    its peers. From it, `ib_write_lat` and `ib_write_bw --use_cuda` through the storage adapter both match the
    baseline. What should you check next?
  choices:
    - wrong: The ACS setting of the server's PCIe switches
      why: That would have slowed the test from GPU memory.
    - right: The transport shown for the share in `/proc/mounts`
      why: RDMA works, but a mount with `proto=tcp` does not use it, and spends CPU time on copies.
    - wrong: The width of the storage adapter's PCIe link
      why: That would have slowed the bandwidth test.
    - wrong: The error counters of the storage adapter's link
      why: Both tests crossed that link and were normal, and errors would not load the CPU.

- id: roce-lat-storage-side
  objectives: [5.3]
  reserved: true
  stem: |
    Reads into GPU memory are slow on one cluster. With the same file and settings, `gdsio` gives these results
    (illustrative):

    | Mode | Baseline | Now |
    | --- | --- | --- |
    | `-x 0` | 38 GiB/s | 6 GiB/s |
    | `-x 1` | 36 GiB/s | 6 GiB/s |
    | `-x 2` | 21 GiB/s | 6 GiB/s |

    Where should you look first?
  choices:
    - wrong: At the PCIe link of the GPU under test
      why: That would leave `-x 1` at its baseline.
    - wrong: At cuFile, for a fallback to compatibility mode
      why: That would bring `-x 0` down to about the level of `-x 2`, and leave the others alone.
    - wrong: At ACS between the adapter and the GPU
      why: That would affect only the direct path.
    - right: At the storage system and its network
      why: "`-x 1` involves no GPU and is just as slow, so the limit is in the part that all three share."
  source: GPUDirect Storage, Troubleshooting Performance

- id: roce-lat-vm-acs
  objectives: [5.3]
  reserved: true
  stem: >-
    GPUs and adapters are passed through to virtual machines, and GPUDirect RDMA is much slower than on bare metal. ACS
    is on in the PCIe switches. Which remedy suits this platform?
  choices:
    - wrong: Turn ACS off, as on the bare-metal servers
      why: Passing devices through depends on ACS for isolation.
    - right: Keep ACS on, and use ATS in the adapters
      why: >-
        Virtual machines need ACS. With address translation services, the adapter's traffic can still go directly to the
        GPU.
    - wrong: Keep ACS on, and give the virtual machines more cores
      why: The detour is in PCIe, and the cores are not copying the data.
    - wrong: Turn off GPU peer-to-peer with `NCCL_P2P_DISABLE=1`
      why: That slows transfers between GPUs, and does nothing for the adapter's path.
  source: NCCL user guide, GPU troubleshooting

- id: roce-lat-what-is-cleared
  objectives: [5.3]
  reserved: true
  stem: >-
    Between two servers, `ib_write_lat` and `ib_write_bw` on `mlx5_0` match the baseline, from host memory. A two-server
    all-reduce on all eight GPUs is still slow. Which two possible causes have these tests left open? Select two.
  choices:
    - right: A slow path between the adapters and the GPUs
      why: Buffers in host memory don't use that path.
    - right: A fault on one of the other seven rails
      why: Only one adapter in each server was tested.
    - wrong: A half-speed Ethernet link on `mlx5_0`
      why: The bandwidth test would have shown it.
    - wrong: A missing route between the two `mlx5_0` ports
      why: Then neither test would have run.
    - wrong: A half-width PCIe link on `mlx5_0`
      why: That also limits transfers from host memory.
  source: NCCL user guide, Networking Troubleshooting
